/** The shape of every answer. */
@NullMarked
package dev.rackql.internal.rows;

import org.jspecify.annotations.NullMarked;
