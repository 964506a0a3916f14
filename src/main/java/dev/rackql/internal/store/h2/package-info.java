/** All code that uses H2's internals. It is tested against one version of H2. */
@NullMarked
package dev.rackql.internal.store.h2;

import org.jspecify.annotations.NullMarked;
