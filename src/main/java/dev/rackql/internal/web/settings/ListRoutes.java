package dev.rackql.internal.web.settings;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.Transfers;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.words.DefineRequest;
import dev.rackql.internal.words.ImportRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.ListPreview;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The routes that read a word list which the page has sent: to look at it, to import it, or to take
 * its definitions.
 */
public record ListRoutes(Transfers transfers) {
  /**
   * What was read of a list.
   *
   * @param lines the top of the file, which helps to correct a guess
   * @param fault why the list cannot be read in this way, or empty if it can
   */
  private record Preview(
      List<String> lines,
      String fault,
      int words,
      int defined,
      List<ListPreview.Word> sample,
      List<String> report,
      int skipped) {}

  private record Defined(int defined, int kept, int lacking, int unknownWords) {}

  public void addTo(Routes routes) {
    routes
        .add("page/list-preview", this::preview)
        .add("page/list-skipped", this::skipped)
        .add("page/list-import", this::importList)
        .add("page/list-define", this::define);
  }

  private Reply preview(Params params, Scope scope) {
    ListPreview request = previewOf(params, scope);
    params.finish();
    try {
      ListPreview.Read read = Cancellable.run("", request, scope);
      return Reply.json(
          new Preview(
              request.firstLines(),
              "",
              read.words(),
              read.defined(),
              read.sample(),
              read.report().lines(params.wording()),
              read.report().rejects().size()));
    } catch (BadInputException e) {
      String fault = e.message().in(params.wording());
      return Reply.json(new Preview(request.firstLines(), fault, 0, 0, List.of(), List.of(), 0));
    }
  }

  private Reply skipped(Params params, Scope scope) {
    ListPreview request = previewOf(params, scope);
    params.finish();
    ImportReport report = Cancellable.run("", request, scope).report();
    return Reply.json(transfers.offer("skipped.csv", report.rows(params.wording())));
  }

  private ListPreview previewOf(Params params, Scope scope) {
    String defines = params.text("defines");
    TileSet tiles =
        defines == null ? tiles(params) : scope.withLexicon(defines).read(Finder::tiles);
    return new ListPreview(list(params).get(), tiles, options(params));
  }

  private Reply importList(Params params, Scope scope) {
    String name = params.required("name");
    var request =
        new ImportRequest(
            name, list(params), tiles(params), options(params), params.flag("replace"));
    boolean isDefault = params.flag("default");
    params.finishChange();
    Lexicon lexicon = Cancellable.run("import the lexicon " + name, request, scope).lexicon();
    return Reply.json(
        isDefault && !lexicon.isDefault() ? new Lexicons.Use(name).run(scope) : lexicon);
  }

  /** With no file, the definitions are WordNet's. */
  private Reply define(Params params, Scope scope) {
    String name = params.required("defines");
    var request =
        new DefineRequest(
            name,
            params.text("file") == null ? null : list(params),
            options(params),
            params.flag("replace"));
    params.finishChange();
    var done = Cancellable.run("define the words of " + name, request, scope);
    return Reply.json(
        new Defined(done.defined(), done.kept(), done.lacking(), done.unknownWords()));
  }

  private Supplier<Input> list(Params params) {
    Transfers.Held file = transfers.get(params.required("file"));
    return () -> file.read(Limits.LIST_BYTES);
  }

  /** A tile set is built in, or comes from the page. It is never a path on the server. */
  private TileSet tiles(Params params) {
    String name = params.required("tiles");
    if (TileSet.BUILT_IN.contains(name)) {
      return TileSet.builtIn(name);
    }
    Input file = transfers.get(name).read(Limits.SMALL_FILE_BYTES);
    return TileSetFormat.parse(file.name(), file.text());
  }

  private static ReadOptions options(Params params) {
    String layout = params.text("layout");
    String mark = params.text("decimal-mark");
    return new ReadOptions(
        Hints.of(
            encoding(params.text("encoding")),
            params.text("part"),
            params.text("separator"),
            params.integer("skip-lines"),
            choice(params, "header"),
            mark == null || mark.isEmpty() ? null : mark.charAt(0)),
        layout == null ? null : Choices.parse(ReadOptions.Layout.class, "layout", layout),
        params.text("word-column"),
        params.text("definition-column"),
        params.text("frequency-column"),
        choice(params, "keep-names"),
        requireNonNullElse(choice(params, "drop-marks"), true));
  }

  /** Yes, no, or null to leave it to a guess. */
  private static @Nullable Boolean choice(Params params, String name) {
    return params.text(name) == null ? null : params.flag(name);
  }

  private static @Nullable Charset encoding(@Nullable String name) {
    try {
      return name == null ? null : Charset.forName(name.strip());
    } catch (IllegalArgumentException e) {
      throw BadInputException.of("There is no encoding %s.", quote(String.valueOf(name)));
    }
  }
}
