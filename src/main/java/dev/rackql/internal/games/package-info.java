/** The use cases on boards: plays, analysis, review, matches. */
@NullMarked
package dev.rackql.internal.games;

import org.jspecify.annotations.NullMarked;
