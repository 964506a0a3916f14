/** Reports on the stored games, and exports them. */
@NullMarked
package dev.rackql.internal.games.report;

import org.jspecify.annotations.NullMarked;
