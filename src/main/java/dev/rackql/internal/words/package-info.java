/** The use cases on words: find, check, odds, lexicons, SQL. */
@NullMarked
package dev.rackql.internal.words;

import org.jspecify.annotations.NullMarked;
