/** Racks and filters as jOOQ conditions, and odds. Start with {@link RackFit}. */
@NullMarked
package dev.rackql.internal.query;

import org.jspecify.annotations.NullMarked;
