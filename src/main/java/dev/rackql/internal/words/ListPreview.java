package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.table.TextLine;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a word list and saves nothing, so that the user can check the guesses before an import. */
public record ListPreview(Input source, TileSet tiles, ReadOptions options)
    implements Request<ListPreview.Read> {
  private static final int SAMPLE_WORDS = 8;
  private static final int FIRST_LINES = 8;
  private static final int LINE_CHARS = 200;

  /**
   * What an import would save.
   *
   * @param sample a few words from all through the list
   */
  public record Read(int words, int defined, List<Word> sample, ImportReport report) {}

  /** A word of the sample. */
  public record Word(String word, @Nullable String definition, @Nullable Double frequency) {}

  @Override
  public Read run(Scope scope) {
    var report = new ImportReport();
    scope.caller().update("Reading the list", 0, 0);
    WordList list = WordListReader.read(source, tiles, options, report);
    int shown = Math.min(SAMPLE_WORDS, list.size());
    List<Word> sample =
        IntStream.range(0, shown)
            .mapToObj(i -> list.entries().get((int) ((long) i * list.size() / shown)))
            .map(
                entry ->
                    new Word(
                        tiles.upper(tiles.text(entry.letters())),
                        entry.facts().definition(),
                        entry.facts().frequency()))
            .toList();
    return new Read(list.size(), list.defined(), sample, report);
  }

  /**
   * The top of the file as it is written. A workbook has no lines, nor has a file that cannot be
   * opened.
   */
  public List<String> firstLines() {
    try {
      return Stream.ofNullable(Document.open(source, options.hints(), new Findings()).text())
          .flatMap(TextLine::all)
          .limit(FIRST_LINES)
          .map(line -> line.text().substring(0, Math.min(line.text().length(), LINE_CHARS)))
          .toList();
    } catch (BadInputException toldByRun) {
      return List.of();
    }
  }
}
