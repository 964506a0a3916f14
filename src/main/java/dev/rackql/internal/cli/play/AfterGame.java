package dev.rackql.internal.cli.play;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.CardReports;
import dev.rackql.internal.cli.core.GameMessages;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.report.GamesRequest;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.games.stored.ReviewGames;
import dev.rackql.internal.games.stored.StoreMatch;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.study.AddRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Stores a finished game against the computer, and offers to review it and to make cards. */
record AfterGame(Session session, SearchOptions searchOptions, UnaryOperator<String> ask) {
  private static final long MISTAKES = 5;
  private static final int WORDS_NAMED = 20;
  private static final String COLUMNS = "turn,rack,move,score,best,best_score,loss,win_loss,cause";

  void run(Match match, Path file) {
    if (match.turns().isEmpty()) {
      return;
    }
    Scope scope = session.scope(match.lexicon());
    try {
      int id = session.run(new StoreMatch(match, file.toString()));
      if (agrees("It is stored as game " + id + ". Review it?")) {
        review(id, match.vocabulary().avoidsOffence(), scope);
      } else {
        session.streams.print("To review it later: rackql games review " + id + "\n");
      }
    } catch (FailureException e) {
      session.console.warn("the game is safe in %s. %s", file, FailureException.describe(e));
    }
  }

  /** The end of the input counts as no. */
  private boolean agrees(String question) {
    return ask.apply(question + " [Y/n] ").strip().matches("(?i)|y|yes");
  }

  /** After a clean game, it tells of no offensive word that could have been played. */
  private void review(int id, boolean isClean, Scope scope) {
    GameIds game = GameIds.of(id);
    session.signals.stopGently();
    var request = new ReviewGames(game, searchOptions, ReviewPreset.FULL, false);
    session.console.tell(GameMessages.of(request.run(scope.withLexicon(null))));
    session.signals.stopAtOnce();
    if (session.signals.isStopped()) {
      return;
    }
    String you = SavedGame.PERSONS_NICK;
    Set<String> untold = isClean ? scope.read(AfterGame::offensiveInCapitals) : Set.of();
    Rows costliest =
        new GamesRequest(
                GamesRequest.Report.MISTAKES,
                game,
                you,
                null,
                null,
                Shape.of(Format.TABLE, COLUMNS, MISTAKES))
            .run(scope);
    Rows mistakes = withoutBest(costliest, untold);
    if (mistakes.toMaps().isEmpty()) {
      session.streams.print("You made no clear mistake.\n");
    } else {
      session.streams.print("Your costliest turns:\n");
      Format.TABLE.write(mistakes, session.streams.out(), session.streams.colour());
      session.streams.print("To see why: rackql games mistakes " + id + " --player me --explain\n");
    }
    var missed = new MissedWords(game, you);
    List<String> words =
        scope.read(
            finder ->
                missed.in(finder).stream()
                    .map(finder.tiles()::upper)
                    .filter(not(untold::contains))
                    .toList());
    if (!words.isEmpty()) {
      session.streams.print("Words that you missed: " + Counts.some(words, WORDS_NAMED) + ".\n");
      if (agrees("Make cards of them?")) {
        var cards =
            AddRequest.of(
                Search.ALL.with(Filter.CLEAN, String.valueOf(!untold.isEmpty())),
                missed,
                null,
                null);
        session.streams.print(
            CardReports.of(cards, cards.run(scope)) + " To learn them: rackql study\n");
      } else {
        session.streams.print(
            "To make them later: rackql study add --missed --player me --game " + id + "\n");
      }
    }
  }

  private static Set<String> offensiveInCapitals(Finder finder) {
    return WordFlags.offensive(finder.table()).stream().map(finder.tiles()::upper).collect(toSet());
  }

  /**
   * Leaves out the turns whose best play, written as in {@code 8D C(A)t}, is one of these words.
   */
  private static Rows withoutBest(Rows turns, Set<String> words) {
    return turns.through(
        (columns, sink) -> {
          sink.start(columns);
          int best = Column.names(columns).indexOf("best");
          return cells -> {
            String word = String.valueOf(cells[best]).replaceAll(".* |[()\\[\\]]", "");
            if (!words.contains(word.toUpperCase(Locale.ROOT))) {
              sink.row(cells);
            }
          };
        });
  }
}
