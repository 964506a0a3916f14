/** Tile sets, racks and the combinatorics of drawing from a bag. */
@NullMarked
package dev.rackql.internal.tiles;

import org.jspecify.annotations.NullMarked;
