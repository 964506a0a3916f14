package dev.rackql.internal.cli.games;

import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.play.EngineOptions;
import dev.rackql.internal.cli.play.EquipmentOptions;
import dev.rackql.internal.games.review.ReplayRequest;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.review.ReviewRequest;
import dev.rackql.internal.rows.Rows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show a recorded game event by event, and score each play anew.",
    footer = {
      "  rackql replay game.gcg",
      "  rackql replay game.gcg --simulate",
      "  rackql replay game.gcg --analyze -l csw -o review.xlsx"
    })
public final class ReplayCommand extends Action {

  @Parameters(paramLabel = "GAME.gcg", description = "The record. A - is standard input.")
  String file = "";

  @Option(
      names = "--analyze",
      description = "Add each turn's best move, the equity lost and the bingos missed.")
  boolean analyze;

  @Option(
      names = "--simulate",
      description = "Judge each turn as 'games review' does: slower, with the chance of winning.")
  boolean simulate;

  @Option(names = "--cgp", description = "Add the position before each event.")
  boolean cgp;

  @Mixin EquipmentOptions equipment = new EquipmentOptions();

  @Mixin EngineOptions options = new EngineOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Session session) {
    String text = session.streams.read(file, Limits.SMALL_FILE_BYTES);
    boolean withCgp = cgp || output.shape().asks("cgp");
    ReviewPreset preset = simulate ? ReviewPreset.FULL : ReviewPreset.QUICK;
    Request<Rows> request =
        simulate || analyze
            ? new ReviewRequest(text, equipment.spec(), preset, options.searchOptions(), withCgp)
            : new ReplayRequest(text, equipment.spec(), withCgp);
    if (!simulate && options.plies != null) {
      session.console.warn("only {simulate} looks ahead by {plies}.");
    }
    output.print(session.run(request), session.streams);
  }
}
