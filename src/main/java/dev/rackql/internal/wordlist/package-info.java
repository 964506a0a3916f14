/** Reads word lists, and other text, as people really save them. */
@NullMarked
package dev.rackql.internal.wordlist;

import org.jspecify.annotations.NullMarked;
