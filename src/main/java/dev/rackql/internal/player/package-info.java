/** The game, and a computer player after Sheppard's Maven: leaves, simulation, endgames, levels. */
@NullMarked
package dev.rackql.internal.player;

import org.jspecify.annotations.NullMarked;
