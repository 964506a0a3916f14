package dev.rackql.internal.cli.play;

import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.CardReports;
import dev.rackql.internal.cli.core.GameMessages;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.GamesRequest;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.games.stored.ReviewGames;
import dev.rackql.internal.games.stored.StoreMatch;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AddRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** Stores a finished game against the computer, and offers to review it and to make cards. */
record AfterGame(Session session, SearchOptions searchOptions, UnaryOperator<String> ask) {
  private static final long MISTAKES = 5;
  private static final int WORDS_NAMED = 20;
  private static final String COLUMNS = "turn,rack,move,score,best,best_score,loss,win_loss";

  void run(Match match, Path file) {
    if (match.turns().isEmpty()) {
      return;
    }
    Scope scope = session.scope(match.lexicon());
    try {
      int id = session.run(new StoreMatch(match, file.toString()));
      if (agrees("It is stored as game " + id + ". Review it?")) {
        review(id, scope);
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

  private void review(int id, Scope scope) {
    GameIds game = GameIds.of(id);
    session.signals.stopGently();
    var request = new ReviewGames(game, searchOptions, ReviewPreset.FULL, false);
    session.console.tell(GameMessages.of(request.run(scope.withLexicon(null))));
    session.signals.stopAtOnce();
    if (session.signals.isStopped()) {
      return;
    }
    String you = SavedGame.PERSONS_NICK;
    Rows mistakes =
        new GamesRequest(
                GamesRequest.Report.MISTAKES,
                game,
                you,
                null,
                Shape.of(Format.TABLE, COLUMNS, MISTAKES))
            .run(scope);
    if (mistakes.toMaps().isEmpty()) {
      session.streams.print("You made no clear mistake.\n");
    } else {
      session.streams.print("Your costliest turns:\n");
      Format.TABLE.write(mistakes, session.streams.out(), session.streams.colour());
    }
    var missed = new MissedWords(game, you);
    List<String> words =
        scope.read(finder -> missed.in(finder).stream().map(finder.tiles()::upper).toList());
    if (!words.isEmpty()) {
      session.streams.print("Words that you missed: " + Counts.some(words, WORDS_NAMED) + ".\n");
      if (agrees("Make cards of them?")) {
        var cards = AddRequest.of(Search.ALL, missed, null, null);
        session.streams.print(
            CardReports.of(cards, cards.run(scope)) + " To learn them: rackql study\n");
      } else {
        session.streams.print(
            "To make them later: rackql study add --missed --player me --game " + id + "\n");
      }
    }
  }
}
