package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Findings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What reading a list detected, and what it skipped and why. */
public final class ImportReport implements Findings {
  private static final int EXAMPLES = 3;

  private final List<String> detected = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<Reject> rejects = new ArrayList<>();

  /** Why an entry is not in the lexicon. */
  public enum Reason {
    TITLE("title or header"),
    NAME("capitalised name (--keep-names keeps these)"),
    NOT_LETTERS("has characters other than letters"),
    MARKED("ends in a mark (--drop-marks keeps these)"),
    PHRASE("more than one word"),
    NO_TILE("has a letter that the tile set lacks"),
    TOO_LONG("longer than the limit of " + Limits.WORD_TILES + " tiles"),
    NO_WORD("nothing in the word column"),
    DUPLICATE("duplicate");

    private final String description;

    Reason(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }
  }

  /** One skipped entry. */
  public record Reject(int line, String entry, Reason reason) {}

  @Override
  public void detected(String fact) {
    detected.add(fact);
  }

  @Override
  public void warn(String warning) {
    warnings.add(warning);
  }

  void skip(int line, String entry, Reason reason) {
    if (rejects.size() == Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    rejects.add(new Reject(line, entry, reason));
  }

  /** In the order of their lines. */
  public List<Reject> rejects() {
    return rejects.stream().sorted(Comparator.comparingInt(Reject::line)).toList();
  }

  /** For a person to read. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (!detected.isEmpty()) {
      lines.add("Detected: " + String.join("; ", detected) + ".");
    }
    lines.addAll(skipped(reason -> true));
    warnings.forEach(warning -> lines.add("Warning: " + warning));
    return lines;
  }

  /** The lines on entries that may have been meant as words. */
  public List<String> losses() {
    return skipped(reason -> reason != Reason.TITLE && reason != Reason.DUPLICATE);
  }

  private List<String> skipped(Predicate<Reason> told) {
    List<String> lines = new ArrayList<>();
    rejects().stream()
        .filter(reject -> told.test(reject.reason()))
        .collect(Collectors.groupingBy(Reject::reason, TreeMap::new, Collectors.toList()))
        .forEach(
            (reason, skipped) ->
                lines.add(
                    "Skipped "
                        + skipped.size()
                        + ", "
                        + reason.description()
                        + ": "
                        + skipped.stream()
                            .limit(EXAMPLES)
                            .map(
                                reject ->
                                    BadInputException.quote(reject.entry())
                                        + " (line "
                                        + reject.line()
                                        + ")")
                            .collect(joining(", "))
                        + (skipped.size() > EXAMPLES ? ", ..." : "")));
    return lines;
  }
}
