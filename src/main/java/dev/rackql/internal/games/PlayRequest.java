package dev.rackql.internal.games;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.engine.player.Level;
import dev.rackql.internal.words.Scope;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A game against the computer.
 *
 * @param saved the game to go on with, which has its own level, board and vocabulary; null for a
 *     new one
 */
public record PlayRequest(
    @Nullable GameRecord saved,
    @Nullable String level,
    @Nullable String board,
    @Nullable String vocabulary,
    Thinking thinking) {
  private static final String USUAL_LEVEL = "5";
  private static final Duration USUAL_TIME = Duration.ofSeconds(2);

  public Match open(Scope scope) {
    var fresh =
        new MatchSettings(
            Level.parse(requireNonNullElse(level, USUAL_LEVEL)),
            thinking.seed(),
            scope.lexicon(),
            board,
            vocabulary);
    MatchSettings settings = saved == null ? fresh : MatchSettings.of(saved);
    Effort effort = thinking.effort(USUAL_TIME, scope.progress());
    Match match =
        scope.withLexicon(settings.lexicon()).read(finder -> new Match(finder, settings, effort));
    if (saved != null) {
      match.resume(saved);
    }
    return match;
  }
}
