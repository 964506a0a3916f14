/** A small neural network that values the board, and estimates the chance of winning. */
@NullMarked
package dev.rackql.internal.engine.model;

import org.jspecify.annotations.NullMarked;
