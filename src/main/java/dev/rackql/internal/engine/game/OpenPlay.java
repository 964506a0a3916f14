package dev.rackql.internal.engine.game;

import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Position;
import java.util.List;

/**
 * A play that may be challenged, as the other player sees it.
 *
 * @param words the letters of each word that it formed
 * @param isAcceptable whether the lexicon has them all, which only an expert is sure of
 * @param standing the position if it stays on the board
 * @param withdrawn the position if it comes off
 */
public record OpenPlay(
    List<byte[]> words,
    boolean isAcceptable,
    ChallengeRule rule,
    Position standing,
    Position withdrawn) {}
