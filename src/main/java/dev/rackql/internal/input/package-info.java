/** Opens what users give: files, folders, URLs and archives, and their encodings. */
@NullMarked
package dev.rackql.internal.input;

import org.jspecify.annotations.NullMarked;
