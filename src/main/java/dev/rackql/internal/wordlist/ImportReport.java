package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CompileTimeConstant;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.Wording;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What reading a list detected, and what it skipped and why. */
public final class ImportReport extends Findings {
  private static final int EXAMPLES = 3;

  private final List<Message> advice = new ArrayList<>();
  private final List<Reject> rejects = new ArrayList<>();

  /** Why an entry is not in the lexicon. */
  public enum Reason {
    TITLE("title or header"),
    NAME("capitalised name[ ({keep-names} keeps these)]"),
    NOT_LETTERS("has characters other than letters"),
    MARKED("ends in a mark"),
    PHRASE("more than one word"),
    NO_TILE("has a letter that the tile set lacks"),
    TOO_LONG("longer than the limit of " + Limits.WORD_TILES + " tiles"),
    NO_WORD("nothing in the word column"),
    DUPLICATE("duplicate");

    @SuppressWarnings("ImmutableEnumChecker") // A Message is immutable.
    private final Message description;

    Reason(@CompileTimeConstant String description) {
      this.description = Message.of(description);
    }

    public Message description() {
      return description;
    }
  }

  /** One skipped entry. */
  public record Reject(int line, String entry, Reason reason) {}

  /** What the user may want to do next. */
  public void advise(@CompileTimeConstant String template, Object... values) {
    advice.add(Message.of(template, values));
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

  /** Every skipped entry, as rows. */
  public Rows rows(Wording wording) {
    return Rows.of(
        rejects(),
        List.of(Column.integer("line"), Column.text("entry"), Column.text("reason")),
        reject ->
            List.of(reject.line(), reject.entry(), reject.reason().description().in(wording)));
  }

  /** The whole report, for a person to read. */
  public List<String> lines(Wording wording) {
    return Stream.of(
            Stream.of(Message.of("Detected: %s.", form())),
            skipped(reason -> true).stream(),
            warnings().stream().map(warning -> Message.of("Warning: %s", warning)),
            advice.stream())
        .flatMap(lines -> lines)
        .map(line -> line.in(wording))
        .toList();
  }

  /** For a list that is only searched: the warnings, and the entries that were perhaps words. */
  public List<Message> losses() {
    List<Message> lost = skipped(reason -> reason != Reason.TITLE && reason != Reason.DUPLICATE);
    return Stream.concat(lost.stream(), warnings().stream()).toList();
  }

  long count(Predicate<Reason> counted) {
    return rejects.stream().map(Reject::reason).filter(counted).count();
  }

  /** One line for each of these reasons, with a count and examples. */
  List<Message> skipped(Predicate<Reason> told) {
    return rejects().stream()
        .filter(reject -> told.test(reject.reason()))
        .collect(Collectors.groupingBy(Reject::reason, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(ImportReport::summary)
        .toList();
  }

  private static Message summary(List<Reject> alike) {
    return Message.of(
        "Skipped %s, %s: %s%s",
        alike.size(),
        alike.get(0).reason().description(),
        alike.stream()
            .limit(EXAMPLES)
            .map(reject -> quote(reject.entry()) + " (line " + reject.line() + ")")
            .collect(joining(", ")),
        alike.size() > EXAMPLES ? ", ..." : "");
  }
}
