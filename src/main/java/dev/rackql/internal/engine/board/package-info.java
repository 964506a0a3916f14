/** Layouts, boards, positions, plays, the rules of placement, and the one scorer. */
@NullMarked
package dev.rackql.internal.engine.board;

import org.jspecify.annotations.NullMarked;
