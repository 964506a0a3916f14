package dev.rackql.internal.web.settings;

import static java.util.stream.Collectors.groupingBy;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.zyzzyva.ExportCardbox;
import dev.rackql.internal.study.zyzzyva.ImportCardbox;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.Transfers;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The routes that bring a Zyzzyva cardbox in, and take one out. */
public record CardboxRoutes(Transfers transfers) {
  /**
   * What came of an import.
   *
   * @param skipped how many rows made no card, for each reason
   */
  private record Imported(
      String deck,
      int added,
      int updated,
      Map<String, Long> skipped,
      Optional<Transfers.Offer> skippedRows) {}

  private record Exported(int cards, Transfers.Offer cardbox) {}

  public void addTo(Routes routes) {
    routes
        .add("page/cardbox-import", this::importCards)
        .add("page/cardbox-export", this::exportCards);
  }

  private Reply importCards(Params params, Scope scope) {
    Transfers.Held file = transfers.get(params.required("file"));
    var request = ImportCardbox.of(file.path(), params.required("kind"), params.text("deck"));
    params.finishChange();
    var done = Cancellable.run("import the cardbox " + file.name(), request, scope);
    return Reply.json(
        new Imported(
            done.deck(),
            done.added(),
            done.updated(),
            done.skipped().stream()
                .collect(groupingBy(ImportCardbox.Skipped::reason, Collectors.counting())),
            done.skipped().isEmpty()
                ? Optional.empty()
                : Optional.of(transfers.offer("skipped.csv", done.rejects()))));
  }

  /** The file has the name that Zyzzyva looks for. */
  private Reply exportCards(Params params, Scope scope) {
    Kind kind = Kind.ofWords(params.required("kind"));
    String deck = params.text("deck");
    params.finish();
    Transfers.Held file = transfers.reserve(kind == Kind.HOOKS ? "Hooks.db" : "Anagrams.db");
    int cards =
        new ExportCardbox(new OutputFile(file.path(), false), kind, deck).run(scope).cards();
    return Reply.json(new Exported(cards, transfers.offer(file)));
  }
}
