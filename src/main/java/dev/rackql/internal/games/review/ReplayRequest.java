package dev.rackql.internal.games.review;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.rows.Rows;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A recorded game, event by event.
 *
 * @param review null for no review, or how hard to search each endgame in it
 * @param cgp whether to add the position before each event
 */
public record ReplayRequest(
    String gcg, EquipmentSpec spec, @Nullable SearchOptions review, boolean cgp)
    implements Request.Reading {
  private static final Duration ENDGAME_TIME = Duration.ofSeconds(3);
  private static final int PHONIES_NAMED = 10;

  @Override
  public Rows answer(Finder usual) {
    Finder finder = usual.orNamed(Positions.lexiconNamedIn(gcg));
    Caller caller = finder.caller();
    var positions = new Positions(finder, spec);
    Replay game = positions.replay(gcg);
    boolean judges = review != null && Positions.lexiconNeededBy(gcg, finder).isEmpty();
    if (judges) {
      positions.checkAlphabet(game.tiles());
    }
    game.warnings().forEach(warning -> caller.warn("%s", warning));
    if (review == null) {
      return ReplayRows.of(game, cgp);
    }
    return ReplayRows.of(
        game,
        judges
            ? judge(game, finder, review.budget(ENDGAME_TIME, caller))
            : Collections.nCopies(game.steps().size(), Optional.empty()),
        finder.name(),
        cgp);
  }

  private static List<Optional<Judgement>> judge(Replay game, Finder finder, SearchBudget budget) {
    var review = new Review(Engine.of(finder.table()).analyst(game.equipment()), budget);
    List<Optional<Judgement>> judgements = new ArrayList<>();
    for (Replay.Step step : game.steps()) {
      finder.caller().update("Reviewing", step.turn(), game.steps().size());
      judgements.add(review.judge(step));
    }
    finder.caller().finish();
    warnOfPhonies(game, review, finder);
    warnOfUnknownRacks(game, judgements, finder.caller());
    return judgements;
  }

  private static void warnOfPhonies(Replay game, Review review, Finder finder) {
    String phonies =
        game.steps().stream()
            .flatMap(step -> review.phonies(step).stream())
            .distinct()
            .limit(PHONIES_NAMED)
            .collect(joining(", "));
    if (!phonies.isEmpty()) {
      finder
          .caller()
          .warn(
              "plays with words that %s lacks get no loss: %s.[ If the game used another lexicon,"
                  + " name it with {lexicon}.]",
              finder.name(), phonies);
    }
  }

  private static void warnOfUnknownRacks(
      Replay game, List<Optional<Judgement>> judgements, Caller caller) {
    List<String> turns =
        game.steps().stream()
            .filter(
                step -> step.event().kind().isTurn() && judgements.get(step.turn() - 1).isEmpty())
            .map(step -> String.valueOf(step.turn()))
            .toList();
    if (!turns.isEmpty()) {
      caller.warn(
          "not judged, as the record does not tell the whole rack: %s %s.",
          turns.size() == 1 ? "turn" : "turns", String.join(", ", turns));
    }
  }
}
