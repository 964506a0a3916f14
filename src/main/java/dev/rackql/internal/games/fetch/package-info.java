/** Fetches games from Woogles and cross-tables. */
@NullMarked
package dev.rackql.internal.games.fetch;

import org.jspecify.annotations.NullMarked;
