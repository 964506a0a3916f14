/** The course of a game: the bag, the turns and the ending. */
@NullMarked
package dev.rackql.internal.engine.game;

import org.jspecify.annotations.NullMarked;
