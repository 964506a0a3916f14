package dev.rackql.internal.games.review;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.rows.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Reviews a recorded game without storing it.
 *
 * @param searchOptions limits the search of each turn
 * @param cgp whether to add the position before each event to the rows
 */
public record ReviewRequest(
    String gcg, EquipmentSpec spec, ReviewPreset preset, SearchOptions searchOptions, boolean cgp)
    implements Request.Reading {
  @Override
  public Rows answer(Finder finder) {
    return ReplayRows.of(review(finder), preset, cgp);
  }

  /** If the caller stops the work, some turns are left without a review. */
  public ReviewedGame review(Finder usual) {
    var played = new GameLexicon(Positions.lexiconNamedIn(gcg), null);
    Finder finder = usual.orNamed(played.own());
    Caller caller = finder.caller();
    Replay game = ReplayRequest.replay(gcg, spec, finder);
    List<Replay.Step> turns = game.turns();
    Map<Integer, TurnReview> reviews = new TreeMap<>();
    Optional<String> needed = played.needed(finder.table().catalog());
    if (needed.isPresent() && !finder.isChosen()) {
      caller.warn(
          "the game is not judged, as the lexicon %s is not installed. Import it, or choose a"
              + " stand-in[ with {lexicon}].",
          needed.get());
      turns.forEach(step -> reviews.put(step.turn(), TurnReview.needing(needed.get())));
      return new ReviewedGame(game, reviews);
    }
    Positions.checkAlphabet(game.tiles(), finder.table());
    SearchBudget budget = preset.budget(searchOptions, turns.size(), caller);
    Reviewer reviewer = Reviewer.of(finder.table(), game, played, preset, budget);
    List<ReviewedTurn> done = new ArrayList<>();
    ParallelWork.run(
        turns.stream()
            .<Supplier<ReviewedTurn>>map(step -> () -> reviewer.judge(game, step.turn()))
            .toList(),
        searchOptions.threads(),
        caller,
        turn -> {
          done.add(turn);
          reviews.put(turn.number(), turn.review());
          caller.update("Reviewing", done.size(), turns.size());
        });
    caller.finish();
    var tally = new ReviewTally();
    done.stream().sorted(Comparator.comparingInt(ReviewedTurn::number)).forEach(tally::add);
    tally.warnOfPhonies(
        caller, Message.of("[ If the players used another lexicon, name it with {lexicon}.]"));
    tally.warnOfEachUnjudged(caller);
    return new ReviewedGame(game, reviews);
  }
}
