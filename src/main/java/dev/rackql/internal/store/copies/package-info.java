/**
 * The other copies of a database file: its kept states, a checkout's spare, and those of a sync.
 */
@NullMarked
package dev.rackql.internal.store.copies;

import org.jspecify.annotations.NullMarked;
