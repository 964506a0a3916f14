/** The use cases on a user's data as a whole: history, undo, backup, restore and merge. */
@NullMarked
package dev.rackql.internal.data;

import org.jspecify.annotations.NullMarked;
