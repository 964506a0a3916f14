/** Rows and columns, which are the form that every answer takes. */
@NullMarked
package dev.rackql.internal.rows;

import org.jspecify.annotations.NullMarked;
