/** The database file, with its lock, journal and upgrades. Start with {@link Database}. */
@NullMarked
package dev.rackql.internal.store;

import org.jspecify.annotations.NullMarked;
