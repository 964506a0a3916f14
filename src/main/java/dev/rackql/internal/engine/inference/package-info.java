/** Works out which tiles the opponent is likely to hold, from their last move. */
@NullMarked
package dev.rackql.internal.engine.inference;

import org.jspecify.annotations.NullMarked;
