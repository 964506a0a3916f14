/** Reads a file of the user's as a table with names and types, in little memory. */
@NullMarked
package dev.rackql.internal.input.table;

import org.jspecify.annotations.NullMarked;
