/** Reads the word lists that people save, and holds the bundled list and its definitions. */
@NullMarked
package dev.rackql.internal.wordlist;

import org.jspecify.annotations.NullMarked;
