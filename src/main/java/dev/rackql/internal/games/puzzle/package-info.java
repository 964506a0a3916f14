/** Positions with a confirmed answer: how they are found, stored and judged. */
@NullMarked
package dev.rackql.internal.games.puzzle;

import org.jspecify.annotations.NullMarked;
