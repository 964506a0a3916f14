package dev.rackql.internal.cli.play;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Terminals;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.games.play.Announcements;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.PlayRequest;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.SoleFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Play against the computer.",
      "The game is saved after every turn, and resumes."
    },
    footer = {
      "  rackql play",
      "  rackql play --new --level 10",
      "  rackql play --new --challenge double --clock 25",
      "  rackql play friday.gcg --level 3 --common",
      "  rackql play club.gcg --turn 12"
    })
public final class PlayCommand extends Action {

  @Parameters(
      paramLabel = "GAME",
      arity = "0..*",
      description =
          "The file to save to, or to resume; else one beside the database. Any other position, as"
              + " for moves, starts a new game from there.")
  List<String> game = new ArrayList<>();

  @Mixin TurnOptions turn = new TurnOptions();

  @Option(names = "--level", paramLabel = "1..10", description = "How well the computer plays (5).")
  @Nullable String level;

  @Mixin ChallengeOption challenge = new ChallengeOption();

  @Option(
      names = "--clock",
      paramLabel = "MINUTES",
      description = "The time for each side. Each minute begun over it costs 10 points.")
  @Nullable String clock;

  @Option(names = "--new", description = "Start a new game, though the last is unfinished.")
  boolean fresh;

  @Mixin VocabularyOptions known = new VocabularyOptions();

  @Mixin EngineOptions options = new EngineOptions();

  @Override
  public void run(Session session) {
    String named = game.isEmpty() ? null : String.join(" ", game);
    boolean isThere =
        named != null && (Positions.isInline(named) || Replacement.exists(Input.path(named)));
    String text = named != null && isThere ? Positions.textOf(named) : null;
    if (text != null && (turn.isGiven() || !SavedGame.isOne(text))) {
      // The user's file is only read, and the new game is saved elsewhere.
      play(usualFile(session, true), turn.of(text), session);
    } else if (text != null && fresh) {
      throw new BadInputException(
          named + " holds a game already. Name another file for a new one.");
    } else {
      play(
          named != null ? Input.path(named) : usualFile(session, fresh || turn.isGiven()),
          turn.of(null),
          session);
    }
  }

  private void play(Path path, GivenPosition start, Session session) {
    try (var file = new SoleFile(path)) {
      String text = file.text();
      GameRecord saved = text == null ? null : GcgReader.parse(text);
      Match match =
          session.run(
              new PlayRequest(
                  saved,
                  start,
                  level,
                  challenge.typed,
                  clock,
                  known.vocabulary(),
                  options.searchOptions()));
      String news =
          saved != null
              ? "Resuming %s, at level %s, with %s; --new starts another game.\n"
              : "Saving to %s, at level %s, with %s.\n";
      Vocabulary vocabulary = match.vocabulary();
      String limit = vocabulary.common() ? "common" : "clean";
      String words =
          match.lexicon()
              + (vocabulary.avoidsOffence() ? " (rackql plays " + limit + " words)" : "");
      String terms =
          Announcements.terms(match.setup()).stream().map(term -> ", " + term).collect(joining());
      session.streams.print(news.formatted(path, match.level(), words + terms));
      Terminals.withPrompt(
          session.streams,
          "quit",
          ask -> {
            new TerminalGame(match, file, session.streams).run(ask);
            if (match.isOver()) {
              new AfterGame(session, options.withoutTime(), ask).run(match, path);
            }
          });
    }
  }

  /** Games are numbered, and none is ever overwritten by another. */
  private static Path usualFile(Session session, boolean fresh) {
    session.scope().database().read().close();
    IntFunction<Path> numbered = number -> session.besideDatabase("-game-" + number + ".gcg");
    int next =
        IntStream.iterate(1, number -> number + 1)
            .filter(number -> !Replacement.exists(numbered.apply(number)))
            .findFirst()
            .orElseThrow();
    return numbered.apply(
        next > 1
                && !fresh
                && !SavedGame.isFinished(Positions.textOf(numbered.apply(next - 1).toString()))
            ? next - 1
            : next);
  }
}
