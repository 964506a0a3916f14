package dev.rackql.internal.cli;

import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.games.Bots;
import dev.rackql.internal.games.Thinking;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Scope;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Learn a lexicon's leave values by self-play, and store them with it.",
    footer = {"  rackql lexicon train ods", "  rackql lexicon train csw --games 20000 --seed 1"})
final class TrainCommand extends Action {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "The lexicon; else the default one.")
  @Nullable String name;

  @Option(names = "--games", paramLabel = "N", description = "How many games to learn from (2000).")
  int games = Bots.USUAL_TRAINING_GAMES;

  @Option(names = "--board", paramLabel = "B", description = "standard, wwf, super or a file.")
  @Nullable String board;

  @Mixin ChanceOptions chance = new ChanceOptions();

  /** How the values that ship in the jar are made. */
  @Option(names = "--to-file", hidden = true)
  @Nullable Path file;

  TrainCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Scope scope = name == null ? session.scope() : session.scope().withLexicon(name);
    Thinking thinking = Thinking.of(null, null, null, chance.threads, chance.seed);
    String lexicon = scope.read(Finder::name);
    LeaveTable leaves =
        scope
            .withLexicon(lexicon)
            .read(
                finder ->
                    new Bots(finder, board)
                        .train(games, thinking.seed(), thinking.threads(), session.progress));
    if (file != null) {
      new OutputFile(file, true).write(leaves.pack());
    } else {
      scope.database().write(draft -> draft.saveLeaves(lexicon, leaves.tiles(), leaves.pack()));
    }
    session.progress.finish();
    session.streams.note(
        "Trained "
            + lexicon
            + " on "
            + Counts.of(games, "game")
            + ", with seed "
            + thinking.seed()
            + ".");
    return Cli.DONE;
  }
}
