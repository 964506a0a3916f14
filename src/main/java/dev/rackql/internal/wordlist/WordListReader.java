package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.Row;
import dev.rackql.internal.input.Workbooks;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.List;
import java.util.stream.Stream;

/** Finds out what kind of file a word list is, and hands it to the reader for that kind. */
public final class WordListReader {

  private WordListReader() {}

  /** Reads the list, and notes in the report what it detected and skipped. */
  public static WordList read(
      Input source, TileSet tiles, ReadOptions options, ImportReport report) {
    WordList list = words(source, tiles, options, report);
    if (list.entries().stream().filter(entry -> entry.letters().length > 3).limit(5).count() == 5
        && list.entries().stream().allMatch(Entry::isAlphagram)) {
      report.warn(
          "every entry has its letters in order, so these may be alphagrams and not words.");
    }
    return list;
  }

  private static WordList words(
      Input source, TileSet tiles, ReadOptions options, ImportReport report) {
    Document document =
        Document.open(
            source, new Hints(options.encoding(), options.part(), null, null, null, null), report);
    Input input = document.input();
    Decoded decoded = document.text();
    var entries = new EntryFilter(options, report);
    if (decoded == null) {
      int skipped = requireNonNullElse(options.skipLines(), 0);
      List<Row> rows = Workbooks.rows(input, options.part(), report);
      new TableReader(options, report, entries)
          .read(rows.stream().filter(row -> row.line() > skipped).toList(), true);
    } else {
      SizeCheck.lines(input);
      decoded.refuseMarkup("a word list");
      checkEncoding(decoded, tiles);
      String text = decoded.text();
      boolean guessing =
          Stream.of(ReadOptions.GUESS, ReadOptions.MEMBERSHIP).anyMatch(options::equals);
      WordList plain =
          guessing && !input.hasExtension("csv", "tsv") ? PlainList.read(text, tiles) : null;
      if (plain != null) {
        report.detected("one word a line");
        return plain;
      }
      if (options.layout() == Layout.JSON
          || (options.layout() == null && decoded.looksLikeJson())) {
        report.detected("JSON");
        JsonList.read(input.name(), text, options, report, entries);
      } else {
        new TextList(input, text, options, report, entries).read();
      }
    }
    WordList list = entries.toWordList(tiles);
    if (list.size() == 0) {
      throw BadInputException.of(
          "%s has no words for the %s tile set.%s",
          source.name(),
          tiles.name(),
          report.skipped(reason -> true).stream()
              .findFirst()
              .map(line -> Message.of(" %s", line))
              .orElse(Message.of("")));
    }
    return list;
  }

  /** Read in an encoding that lacks some of its letters, a list would quietly give other words. */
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
}
