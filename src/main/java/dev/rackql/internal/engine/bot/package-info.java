/** The computer players, and matches between them. */
@NullMarked
package dev.rackql.internal.engine.bot;

import org.jspecify.annotations.NullMarked;
