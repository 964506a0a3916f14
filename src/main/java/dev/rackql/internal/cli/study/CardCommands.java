package dev.rackql.internal.cli.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.CardReports;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.games.CauseOption;
import dev.rackql.internal.cli.games.PlayerOption;
import dev.rackql.internal.games.puzzle.MistakePuzzles;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AddPositions;
import dev.rackql.internal.study.AddRequest;
import dev.rackql.internal.study.MatchingQuestions;
import dev.rackql.internal.study.MoveRequest;
import dev.rackql.internal.study.RemoveRequest;
import dev.rackql.internal.study.RescheduleRequest;
import dev.rackql.internal.study.Selection;
import dev.rackql.internal.study.model.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that add cards, move them and take them away. */
final class CardCommands {
  private CardCommands() {}

  @Command(
      name = "add",
      description = "Make a card of each match. Cards that you have stay as they are.",
      footer = {
        "  rackql study add --length 7 --sort playability --limit 1000 --deck sevens",
        "  rackql study add 'tisane?' --anagram --deck stems",
        "  rackql study add --length 2 --kind hooks --deck twos",
        "  rackql study add --missed --player me",
        "  rackql study add --mistakes --player me",
        "  rackql study add --puzzles 20 --length 8 --probability 1-2000",
        "  rackql study add --in-file words-or-alphagrams.txt",
        "  rackql study add --where 'q > 0 and u = 0'"
      })
  static final class Add extends Action {
    @Parameters(paramLabel = "RACK", arity = "0..*", description = "Letters, as for find.")
    List<String> rack = new ArrayList<>();

    @Option(
        names = "--deck",
        paramLabel = "D",
        description = "The deck to add to (main, or else missed, mistakes or puzzles).")
    @Nullable String deck;

    @Option(names = "--kind", paramLabel = "K", description = "anagrams (the default) or hooks.")
    @Nullable String kind;

    @Option(
        names = "--limit",
        paramLabel = "N",
        description = "Only the first N cards, or with --puzzles, words.")
    long limit = Rows.NO_LIMIT;

    @Option(
        names = "--missed",
        description =
            "Only words missed in reviewed games: bingos, those behind phonies, and costly unknown"
                + " ones.")
    boolean missed;

    @Option(
        names = "--mistakes",
        description = "Cards that show a board, from the mistakes in reviewed games.")
    boolean mistakes;

    @Option(
        names = "--puzzles",
        paramLabel = "N",
        description =
            "N cards that show a board, from self-play. Filters apply to the best play's word.")
    @Nullable Integer puzzles;

    @Option(
        names = "--from-deck",
        paramLabel = "D",
        description = "With --puzzles or --mistakes, only best plays of this deck's words.")
    @Nullable String fromDeck;

    @Mixin CauseOption only = new CauseOption();
    @Mixin PlayerOption whose = new PlayerOption();

    @Option(
        names = "--game",
        paramLabel = "ID",
        description = "With --missed or --mistakes, only in these games, such as 3 or 3-7.")
    List<String> games = new ArrayList<>();

    @Mixin FilterOptions options = new FilterOptions(MatchingQuestions.OPTIONS);

    @Override
    public void run(Session session) {
      checkOptions();
      Search search = options.search(rack).withLimit(limit);
      if (mistakes || puzzles != null) {
        var request =
            puzzles == null
                ? AddPositions.ofMistakes(
                    search,
                    fromDeck,
                    new MistakePuzzles(whose.among(games), whose.player, only.cause()),
                    deck)
                : AddPositions.ofSelfPlay(search, fromDeck, puzzles, deck);
        session.signals.stopGently();
        session.streams.note(CardReports.of(session.run(request)));
        return;
      }
      MissedWords words = missed ? new MissedWords(whose.among(games), whose.player) : null;
      var request = AddRequest.of(search, words, kind, deck);
      session.streams.note(CardReports.of(request, session.run(request)));
    }

    private void checkOptions() {
      boolean makesPositions = mistakes || puzzles != null;
      if (Stream.of(missed, mistakes, puzzles != null).filter(isOn -> isOn).count() > 1) {
        throw new BadInputException("Choose one of --missed, --mistakes and --puzzles.");
      }
      if (!missed && !mistakes && (whose.player != null || whose.unassisted || !games.isEmpty())) {
        throw new BadInputException(
            "--player, --game and --unassisted go with --missed or --mistakes.");
      }
      if (!mistakes && only.cause() != null) {
        throw new BadInputException("--cause goes with --mistakes.");
      }
      if (!makesPositions && fromDeck != null) {
        throw new BadInputException("--from-deck goes with --puzzles or --mistakes.");
      }
      if (makesPositions && kind != null && Kind.parse(kind) != Kind.POSITION) {
        throw new BadInputException("--mistakes and --puzzles make cards of the kind position.");
      }
    }
  }

  /** A command on those of the cards that pass all that it is given. */
  abstract static class OnSelection extends Action {
    @Parameters(paramLabel = "RACK", arity = "0..*", description = "Letters, as for find.")
    List<String> rack = new ArrayList<>();

    @Mixin DeckOption only = new DeckOption();

    @Mixin KindOption named = new KindOption();

    @Option(names = "--set-aside", description = "Only the cards that have no answer left.")
    boolean setAside;

    @Mixin FilterOptions options = new FilterOptions(Selection.OPTIONS);

    Selection selection() {
      return new Selection(options.search(rack), only.deck, named.kind(), setAside);
    }
  }

  @Command(
      name = "move",
      description = "Move cards, with their progress, to another lexicon or deck.",
      footer = {
        "  rackql study move -l csw21 --to csw24",
        "  rackql study move --deck main --length 8 --to-deck eights"
      })
  static final class Move extends OnSelection {
    @Option(names = "--to", paramLabel = "LEX", description = "The lexicon to move them to.")
    @Nullable String to;

    @Option(names = "--to-deck", paramLabel = "D", description = "The deck to move them to.")
    @Nullable String toDeck;

    @Override
    public void run(Session session) {
      var request = new MoveRequest(selection(), to, toDeck);
      MoveRequest.Moved moved = session.run(request);
      session.streams.note(CardReports.of(request, moved));
      moved.changed().tell(session.console);
    }
  }

  @Command(
      name = "remove",
      description = "Take cards away. Their answers are kept.",
      footer = {"  rackql study remove --deck stems", "  rackql study remove --length 9-"})
  static final class Remove extends OnSelection {
    @Option(names = "--all", description = "Every card of the lexicon.")
    boolean all;

    @Option(names = "--forget", description = "Delete their answers too.")
    boolean forget;

    @Override
    public void run(Session session) {
      var request =
          new RemoveRequest(
              selection(), forget ? RemoveRequest.Answers.FORGET : RemoveRequest.Answers.KEEP, all);
      session.streams.note(CardReports.of(request, session.run(request)));
    }
  }

  @Command(
      name = "reschedule",
      description = "Work every card out again from its answers.",
      footer = {
        "  rackql study reschedule --retention 0.85",
        "  rackql study reschedule --day-starts 6"
      })
  static final class Reschedule extends Action {
    @Option(
        names = "--retention",
        paramLabel = "R",
        description =
            "From now on, a card is due when its chance of recall falls to R (at first 0.9).")
    @Nullable Double retention;

    @Option(
        names = "--day-starts",
        paramLabel = "HOUR",
        description = "From now on, a day of study begins at this hour, from 0 to 23 (at first 4).")
    @Nullable Integer dayStarts;

    @Override
    public void run(Session session) {
      var done = session.run(new RescheduleRequest(retention, dayStarts));
      session.streams.note(
          "Scheduled %s, for %s."
              .formatted(Counts.of(done.cards(), "card"), CardReports.of(done.schedule())));
    }
  }
}
