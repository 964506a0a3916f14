/** The database: its file and lock, its connections, its migrations, and loading lexicons. */
@NullMarked
package dev.rackql.internal.store;

import org.jspecify.annotations.NullMarked;
