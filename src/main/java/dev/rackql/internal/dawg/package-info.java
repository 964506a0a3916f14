/** The minimal directed acyclic word graph: its builder, its packed form and its traversals. */
@NullMarked
package dev.rackql.internal.dawg;

import org.jspecify.annotations.NullMarked;
