/** Rows as a table, CSV, JSON, a workbook or a study sheet. */
@NullMarked
package dev.rackql.internal.output;

import org.jspecify.annotations.NullMarked;
