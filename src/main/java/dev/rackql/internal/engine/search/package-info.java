/** Finds the best moves by simulation, and by exact search near the end of a game. */
@NullMarked
package dev.rackql.internal.engine.search;

import org.jspecify.annotations.NullMarked;
