/** Learns leave values, the board model and playability from self-play. */
@NullMarked
package dev.rackql.internal.engine.train;

import org.jspecify.annotations.NullMarked;
