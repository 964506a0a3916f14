/** Every legal play, by Appel and Jacobson's method. Start with {@link Generator}. */
@NullMarked
package dev.rackql.internal.engine.movegen;

import org.jspecify.annotations.NullMarked;
