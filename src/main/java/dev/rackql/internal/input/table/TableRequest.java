package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import java.util.List;

/**
 * A file to read as a {@link Table}, and what is known of it beforehand.
 *
 * @param isWordList whether it should hold words. People type those by hand, so a word list may
 *     have comments, bullets, rows of any length, and prose after a space or a colon. It has a
 *     header only if there is evidence of one, whereas other tables are expected to have one.
 * @param names the columns that the user asked for by name, which must be in the header
 */
public record TableRequest(
    Document document,
    Hints hints,
    boolean isWordList,
    boolean isJson,
    List<String> names,
    Findings findings) {

  /** Whether a spreadsheet probably saved the file. */
  boolean isSpreadsheet() {
    return document.text() == null || document.input().hasExtension("csv", "tsv");
  }
}
