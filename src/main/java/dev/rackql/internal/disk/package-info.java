/** Files that stay whole and private, on Unix and on Windows. */
@NullMarked
package dev.rackql.internal.disk;

import org.jspecify.annotations.NullMarked;
