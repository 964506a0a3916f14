/** Reviews a game, by comparing each turn with the best move. */
@NullMarked
package dev.rackql.internal.games.review;

import org.jspecify.annotations.NullMarked;
