/** Imports and exports the cardbox files of Zyzzyva, a word study program. */
@NullMarked
package dev.rackql.internal.study.zyzzyva;

import org.jspecify.annotations.NullMarked;
