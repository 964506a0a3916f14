/** What a user's own SQL needs of H2's internals: corrected plans, and copies of their tables. */
@NullMarked
package dev.rackql.internal.store.h2;

import org.jspecify.annotations.NullMarked;
