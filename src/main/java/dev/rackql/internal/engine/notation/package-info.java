/** Positions, games and moves as text: CGP, GCG and plain grids. */
@NullMarked
package dev.rackql.internal.engine.notation;

import org.jspecify.annotations.NullMarked;
