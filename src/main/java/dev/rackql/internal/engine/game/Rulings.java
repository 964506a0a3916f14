package dev.rackql.internal.engine.game;

import java.util.Set;

/**
 * What a game's challenges have told both players.
 *
 * @param upheld the words of the plays that were found acceptable
 * @param refused the words of the plays that came off, though nobody is told which of them failed
 */
public record Rulings(Set<String> upheld, Set<String> refused) {}
