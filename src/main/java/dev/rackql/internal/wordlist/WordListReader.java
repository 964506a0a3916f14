package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.table.Row;
import dev.rackql.internal.input.table.Table;
import dev.rackql.internal.input.table.TableRequest;
import dev.rackql.internal.input.table.TextLine;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport.Reason;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a word list. Hunspell and Zyzzyva have formats of their own, and every other list is read
 * as a {@link Table}.
 */
public final class WordListReader {
  /** How many lines at the top are enough to recognise a format. */
  private static final int SIGNATURE_LINES = 2000;

  private final Document document;
  private final ReadOptions options;
  private final ImportReport report;
  private final EntryFilter entries;

  private WordListReader(Input source, ReadOptions options, ImportReport report) {
    this.options = options;
    this.report = report;
    document = Document.open(source, options.hints(), report);
    entries = new EntryFilter(source.name(), options, report);
  }

  /** Reads the list, and notes in the report what it detected and skipped. */
  public static WordList read(
      Input source, TileSet tiles, ReadOptions options, ImportReport report) {
    WordList list = new WordListReader(source, options, report).read(tiles);
    if (list.entries().stream().filter(entry -> entry.letters().length > 3).limit(5).count() == 5
        && list.entries().stream().allMatch(Entry::isAlphagram)) {
      report.warn(
          "every entry has its letters in order, so these may be alphagrams and not words.");
    }
    return list;
  }

  private WordList read(TileSet tiles) {
    Decoded text = document.text();
    if (text == null) {
      readTable(false);
      return entries.toWordList(tiles);
    }
    checkEncoding(text, tiles);
    // Too many lines are refused before they can fill the heap.
    if (text.input().bytes().length > 2 * Limits.LEXICON_WORDS
        && !isJson(text)
        && lines(text).count() > Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    boolean isGuessed = options.equals(ReadOptions.GUESS) || options.equals(ReadOptions.MEMBERSHIP);
    WordList plain =
        isGuessed && !text.input().hasExtension("csv", "tsv")
            ? PlainList.read(text.text(), tiles)
            : null;
    if (plain != null) {
      report.detected("one word a line");
      return plain;
    }
    readText(text, options.layout());
    return entries.toWordList(tiles);
  }

  /** Read in an encoding that lacks some of its letters, a list would silently give other words. */
  private static void checkEncoding(Decoded text, TileSet tiles) {
    for (Tile tile : tiles.tiles()) {
      if (text.encoding().canEncode() && !text.encoding().newEncoder().canEncode(tile.text())) {
        throw BadInputException.of(
            "%s was read as %s, which cannot spell the %s tile %s. Save it as UTF-8[, or name its"
                + " encoding with {encoding}, such as windows-1250 or ISO-8859-2].",
            text.input().name(), text.encoding(), tiles.name(), tiles.upper(tile.text()));
      }
    }
  }

  private boolean isJson(Decoded text) {
    return options.layout() == Layout.JSON || (options.layout() == null && text.looksLikeJson());
  }

  private void readText(Decoded text, @Nullable Layout layout) {
    if (ZyzzyvaQuiz.is(text)) {
      new ZyzzyvaQuiz().read(text, report, entries);
      return;
    }
    text.refuseMarkup("a word list");
    if (isJson(text)) {
      readTable(true);
      return;
    }
    List<TextLine> top = lines(text).limit(SIGNATURE_LINES).map(TextLine::start).toList();
    var zyzzyva = new ZyzzyvaLines(top);
    if (layout == Layout.HUNSPELL || (layout == null && isHunspell(top))) {
      readHunspell(text);
    } else if (options.allowsZyzzyva() && zyzzyva.fit(layout == Layout.ZYZZYVA)) {
      zyzzyva.read(lines(text).toList(), report, entries);
    } else {
      readTable(false);
    }
  }

  /** The lines that are not empty, not comments, and not among those that the user skips. */
  private Stream<TextLine> lines(Decoded text) {
    return TextLine.all(text)
        .skip(Math.max(0, requireNonNullElse(options.hints().skipLines(), 0)))
        .filter(TextLine::hasContent);
  }

  private void readTable(boolean isJson) {
    Hints hints = options.hints();
    if (options.layout() == Layout.LINES) {
      hints = hints.withSeparator(Table.NO_SEPARATOR);
    }
    var table = new Table(new TableRequest(document, hints, true, isJson, options.names(), report));
    // The user says that lines have several cells, though too few do for the guess to find that.
    if (table.separator() == Table.NO_SEPARATOR
        && (options.layout() == Layout.COLUMNS || options.layout() == Layout.FLOW)) {
      table =
          new Table(
              new TableRequest(
                  document, hints.withSeparator(' '), true, isJson, options.names(), report));
    }
    new TableList(table, options, report, entries).read();
  }

  /** A Hunspell dictionary starts with a count, and its words have flags after a slash. */
  private boolean isHunspell(List<TextLine> top) {
    return top.size() > 1
        && isCount(top.get(0))
        && (document.input().hasExtension("dic")
            || top.stream().anyMatch(line -> line.text().matches("(?s)[^\\s/]+/\\S+.*")));
  }

  private static boolean isCount(TextLine line) {
    return Row.trim(line.text()).matches("\\d+");
  }

  private void readHunspell(Decoded text) {
    report.detected("a Hunspell dictionary");
    report.warn(
        "a Hunspell dictionary holds stems only, so inflected forms such as plurals are missing.");
    lines(text)
        .takeWhile(WordListReader::isCount)
        .forEach(line -> report.skip(line.number(), line.text(), Reason.TITLE));
    lines(text)
        .dropWhile(WordListReader::isCount)
        .filter(line -> !line.text().startsWith("\t"))
        .forEach(
            line ->
                entries.add(
                    line.number(), line.text().replaceFirst("(?s)(/|\t| \\w\\w:).*", ""), ""));
  }
}
