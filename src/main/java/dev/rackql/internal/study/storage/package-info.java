/** Reads and writes cards and answers, in the tables and in the journal. */
@NullMarked
package dev.rackql.internal.study.storage;

import org.jspecify.annotations.NullMarked;
