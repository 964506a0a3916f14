/** Use cases on one position: reading it, listing its plays and analysing it. */
@NullMarked
package dev.rackql.internal.games.position;

import org.jspecify.annotations.NullMarked;
