/** Reads word lists as people really save them. */
@NullMarked
package dev.rackql.internal.wordlist;

import org.jspecify.annotations.NullMarked;
