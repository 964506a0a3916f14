/**
 * The one reader of files that hold rows: delimited text, JSON and workbooks. {@link Table} finds
 * the cells, the titles and the header. {@link TableFile} adds names and types for SQL, and the
 * package {@code wordlist} adds the rules of a word list.
 */
@NullMarked
package dev.rackql.internal.input.table;

import org.jspecify.annotations.NullMarked;
