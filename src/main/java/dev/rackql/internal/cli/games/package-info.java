/** The commands on recorded games: games and replay. */
@NullMarked
package dev.rackql.internal.cli.games;

import org.jspecify.annotations.NullMarked;
