/** A lexicon's tables: how they are filled from a word list, and how they are read. */
@NullMarked
package dev.rackql.internal.store.lexicon;

import org.jspecify.annotations.NullMarked;
