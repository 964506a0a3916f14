/** The game, and a computer player after Sheppard's Maven: leaves, simulation, endgames, levels. */
@NullMarked
package dev.rackql.internal.engine.player;

import org.jspecify.annotations.NullMarked;
