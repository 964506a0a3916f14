/** Corrections to the plans on which H2 would give a user's SQL the wrong rows. */
@NullMarked
package dev.rackql.internal.store.h2;

import org.jspecify.annotations.NullMarked;
