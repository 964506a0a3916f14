/** Copies of a database file: kept states, a checkout's spare, and conflicts from syncing. */
@NullMarked
package dev.rackql.internal.store.copies;

import org.jspecify.annotations.NullMarked;
