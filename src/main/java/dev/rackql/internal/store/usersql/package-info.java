/** Runs the SQL that a user writes, with only the rights that a user has. */
@NullMarked
package dev.rackql.internal.store.usersql;

import org.jspecify.annotations.NullMarked;
