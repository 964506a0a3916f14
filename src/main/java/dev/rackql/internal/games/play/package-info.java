/** Use cases in which the computer plays: against a person, against itself, or to train. */
@NullMarked
package dev.rackql.internal.games.play;

import org.jspecify.annotations.NullMarked;
