package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.games.Match;
import dev.rackql.internal.games.PlayRequest;
import dev.rackql.internal.games.SavedGame;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.OutputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Play against the computer. The game is saved after every turn, and resumes.",
    footer = {
      "  rackql play",
      "  rackql play --new --level 10",
      "  rackql play friday.gcg --level 3 --vocabulary everyday"
    })
@LongRunning
final class PlayCommand extends Action {

  @Parameters(
      paramLabel = "GAME.gcg",
      arity = "0..1",
      description = "The file to save to, or to resume; else one beside the database.")
  @Nullable String file;

  @Option(names = "--level", paramLabel = "1..10", description = "How well the computer plays (5).")
  @Nullable String level;

  @Option(names = "--new", description = "Start a new game, though the last is unfinished.")
  boolean fresh;

  @Option(
      names = "--vocabulary",
      paramLabel = "LEXICON",
      description = "The computer knows only this lexicon's words.")
  @Nullable String vocabulary;

  @Mixin KitOptions kit = new KitOptions();

  @Mixin ThinkingOptions options = new ThinkingOptions();

  @Override
  void run(Session session) {

    Path path = file != null ? Input.path(file) : usualFile(session);
    boolean resuming = Files.exists(path);
    if (resuming && fresh) {
      throw new BadInputException(path + " holds a game already. Name another file for a new one.");
    }
    GameRecord saved = resuming ? read(path) : null;
    Match match =
        new PlayRequest(saved, level, kit.kit(), vocabulary, options.thinking())
            .open(session.scope());
    String news =
        resuming
            ? "Resuming %s, at level %s, with %s; --new starts another game.\n"
            : "Saving to %s, at level %s, with %s.\n";
    session.streams.print(news.formatted(path, match.level(), match.lexicon()));
    new TerminalGame(match, new OutputFile(path, true), session.streams).run();
  }

  private static GameRecord read(Path path) {
    return GcgReader.parse(Input.file(path, Limits.SMALL_FILE_BYTES).text());
  }

  /** Games are numbered, and none is ever overwritten by another. */
  private Path usualFile(Session session) {
    session.scope().database().read().close();
    IntFunction<Path> numbered = number -> session.besideDatabase("-game-" + number + ".gcg");
    int next =
        IntStream.iterate(1, number -> number + 1)
            .filter(number -> !Files.exists(numbered.apply(number)))
            .findFirst()
            .orElseThrow();
    return numbered.apply(
        next > 1 && !fresh && !SavedGame.isFinished(read(numbered.apply(next - 1)))
            ? next - 1
            : next);
  }
}
