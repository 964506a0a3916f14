package dev.rackql.internal.words;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a word list, and saves it as a lexicon.
 *
 * @param source is not opened until the rest is known to be good
 * @param tiles null for English, or for the tiles of the lexicon that is replaced
 */
public record ImportRequest(
    String name,
    Supplier<Input> source,
    @Nullable TileSet tiles,
    ReadOptions options,
    boolean replace)
    implements Request<ImportRequest.Imported> {
  /** The new lexicon, with what was detected in the list and what was skipped. */
  public record Imported(Lexicon lexicon, ImportReport report) {}

  @Override
  public Imported run(Scope scope) {
    var report = new ImportReport();
    Lexicon.checkName(name);
    TileSet set = tileSet(scope);
    try {
      scope.caller().update("Reading the list", 0, 0);
      Input input = source.get();
      String origin = input.name();
      WordList words = WordListReader.read(input, set, options, report);
      if (words.defined() == 0) {
        report.advise("The list has no definitions.%s", Bundled.howToDefine(name, set));
      }
      return new Imported(Lexicons.save(scope, name, words, origin, replace), report);
    } finally {
      scope.caller().finish();
    }
  }

  private TileSet tileSet(Scope scope) {
    if (tiles != null) {
      return tiles;
    }
    return replace && Lexicons.catalog(scope).find(name).isPresent()
        ? scope.withLexicon(name).read(Finder::tiles)
        : TileSet.builtIn("english");
  }
}
