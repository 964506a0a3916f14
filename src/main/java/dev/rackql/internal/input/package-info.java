/** Opens what users give: files, URLs, archives, encodings, delimited text, workbooks. */
@NullMarked
package dev.rackql.internal.input;

import org.jspecify.annotations.NullMarked;
