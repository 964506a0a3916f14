/** What every layer shares: the two kinds of error, progress, and the limits on input. */
@NullMarked
package dev.rackql.internal;

import org.jspecify.annotations.NullMarked;
