/** Ranks moves by equity, which is the score plus the value of the leave. */
@NullMarked
package dev.rackql.internal.engine.equity;

import org.jspecify.annotations.NullMarked;
