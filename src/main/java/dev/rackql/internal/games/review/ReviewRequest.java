package dev.rackql.internal.games.review;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.rows.Rows;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The full review of a game that is not stored.
 *
 * @param searchOptions for each turn
 * @param cgp whether its rows have the position before each event
 */
public record ReviewRequest(
    String gcg, EquipmentSpec spec, SearchOptions searchOptions, boolean cgp)
    implements Request.Reading {
  @Override
  public Rows answer(Finder finder) {
    return ReplayRows.of(review(finder), cgp);
  }

  /** If it is stopped, some turns have no verdict. */
  public ReviewedGame review(Finder usual) {
    Finder finder = usual.orNamed(Positions.lexiconNamedIn(gcg));
    Caller caller = finder.caller();
    var positions = new Positions(finder, spec);
    Replay game = positions.replay(gcg);
    game.warnings().forEach(warning -> caller.warn("%s", warning));
    List<Replay.Step> turns =
        game.steps().stream().filter(step -> step.event().kind().isTurn()).toList();
    Map<Integer, Verdict> verdicts = new TreeMap<>();
    Optional<String> needed = Positions.lexiconNeededBy(gcg, finder);
    if (needed.isPresent()) {
      turns.forEach(step -> verdicts.put(step.turn(), Verdict.needing(needed.get())));
      return new ReviewedGame(game, verdicts);
    }
    positions.checkAlphabet(game.tiles());
    Judge judge =
        Judge.of(
            finder.table(),
            game,
            new GameLexicon(Positions.lexiconNamedIn(gcg), null),
            searchOptions.perTurn(turns.size(), caller));
    Panel.<Map.Entry<Integer, Verdict>>sit(
        turns.stream().map(step -> () -> Map.entry(step.turn(), judge.judge(game, step))),
        searchOptions.threads(),
        caller,
        decided -> {
          decided.forEach(each -> verdicts.put(each.getKey(), each.getValue()));
          caller.update("Reviewing", verdicts.size(), turns.size());
        });
    caller.finish();
    var tally = new ReviewTally();
    verdicts.forEach(
        (turn, verdict) ->
            tally.add(ReviewTally.Turn.of(game, game.steps().get(turn - 1)), verdict));
    tally.warn(
        caller, Message.of("[ If the players used another lexicon, name it with {lexicon}.]"));
    return new ReviewedGame(game, verdicts);
  }
}
