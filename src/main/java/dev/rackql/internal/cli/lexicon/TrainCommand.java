package dev.rackql.internal.cli.lexicon;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.play.EquipmentOptions;
import dev.rackql.internal.cli.play.SeedOptions;
import dev.rackql.internal.games.play.TrainRequest;
import dev.rackql.internal.games.play.TrainingPart;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.output.OutputFile;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Learn a lexicon's leave values, board model and playability, by self-play.",
    footer = {
      "  rackql lexicon train ods",
      "  rackql lexicon train csw --model-only --board super --games 500 --seed 1",
      "  rackql lexicon train csw --games 200000 --keep-leaves"
    })
final class TrainCommand extends Action {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "The lexicon; else the default one.")
  @Nullable String name;

  @Option(names = "--games", paramLabel = "N", description = "How many games to learn from (2000).")
  int games = TrainRequest.USUAL_GAMES;

  @Option(names = "--keep-leaves", description = "Only count playability, which is far quicker.")
  boolean keepLeaves;

  @Option(names = "--model-only", description = "Only learn a model for the board and tiles.")
  boolean modelOnly;

  @Option(names = "--replace", description = "Replace even what was learnt from more games.")
  boolean replace;

  @Mixin EquipmentOptions equipment = new EquipmentOptions();

  @Mixin SeedOptions chance = new SeedOptions();

  /** Makes the leave values that ship in the jar. */
  @Option(names = "--to-file", hidden = true)
  @Nullable Path leavesFile;

  /** Makes the model that ships in the jar. */
  @Option(names = "--model-to-file", hidden = true)
  @Nullable Path modelFile;

  @Override
  public void run(Session session) {
    SearchOptions searchOptions = SearchOptions.of(null, null, null, chance.threads, chance.seed);
    Path path = modelFile != null ? modelFile : leavesFile;
    OutputFile file = path == null ? null : new OutputFile(path, true);
    var request = new TrainRequest(games, equipment.spec(), parts(), replace, searchOptions, file);
    TrainRequest.Report report = request.run(session.scope(name));
    session.streams.note(
        report.learnt().isEmpty()
            ? "Nothing was changed."
            : "Trained %s on %s, with seed %s. New: its %s%s."
                .formatted(
                    report.lexicon(),
                    Counts.of(games, "game"),
                    searchOptions.seed(),
                    report.learnt().stream().map(part -> part.noun).collect(joining(", ")),
                    path == null ? "" : ", in " + path));
  }

  private Set<TrainingPart> parts() {
    if (modelOnly && keepLeaves) {
      throw new BadInputException("Give --model-only or --keep-leaves, not both.");
    }
    if (modelFile != null || leavesFile != null) {
      return Set.of(modelFile != null ? TrainingPart.MODEL : TrainingPart.LEAVES);
    }
    return modelOnly
        ? Set.of(TrainingPart.MODEL)
        : keepLeaves ? Set.of(TrainingPart.PLAYABILITY) : Set.of(TrainingPart.values());
  }
}
