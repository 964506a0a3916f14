/** The library. Start with {@link dev.rackql.Rackql}. Nothing under {@code internal} is API. */
@NullMarked
package dev.rackql;

import org.jspecify.annotations.NullMarked;
