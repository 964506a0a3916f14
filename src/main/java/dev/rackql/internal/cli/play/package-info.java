/** The commands on positions and play: moves, analyze, play and selfplay. */
@NullMarked
package dev.rackql.internal.cli.play;

import org.jspecify.annotations.NullMarked;
