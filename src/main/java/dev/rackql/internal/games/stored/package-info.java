/** The games in the database: import, export, reviews and statistics. */
@NullMarked
package dev.rackql.internal.games.stored;

import org.jspecify.annotations.NullMarked;
