package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.input.Findings;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Knows the names that headers usually have, and turns any header's cells into names for SQL. */
public final class ColumnNames {
  public static final Predicate<String> WORD =
      anyOf("word words headword entry term lemma spelling mot wort palabra parola woord słowo");
  public static final Predicate<String> DEFINITION =
      anyOf(
          "definition definitions def meaning gloss description clue définition bedeutung"
              + " definición significado");
  public static final Predicate<String> FREQUENCY =
      anyOf("frequency freq count occurrences fréquence häufigkeit anzahl frecuencia");
  static final Predicate<String> OTHER =
      anyOf(
          "rank id score points length alphagram rack blanks notes anagrams combinations name"
              + " player date");
  static final Predicate<String> USUAL = WORD.or(DEFINITION).or(FREQUENCY).or(OTHER);

  private static final int LONGEST = 60;

  private final Set<String> taken = new HashSet<>();
  private final Findings findings;

  ColumnNames(Findings findings) {
    this.findings = findings;
  }

  private static Predicate<String> anyOf(String spaced) {
    Set<String> names = Set.of(spaced.split(" "));
    return cell -> names.contains(Row.unquote(cell).toLowerCase(Locale.ROOT));
  }

  /** A name that SQL can write without quotes, and that no earlier column has. */
  String of(@Nullable Object cell, String ifUnnamed) {
    String given = cell == null ? "" : cell.toString().strip();
    String lower = Normalizer.normalize(given, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    String plain = lower.replaceAll("[^\\p{L}\\p{M}\\p{Nd}_]+", " ").strip().replace(' ', '_');
    String stem =
        plain.isEmpty()
            ? ifUnnamed
            : (Character.isDigit(plain.charAt(0)) ? "_" : "")
                + plain.substring(0, Math.min(LONGEST, plain.length()));
    String name = stem;
    // SQL folds names to capitals, in which ß and ss are one.
    for (int number = 2; !taken.add(name.toUpperCase(Locale.ROOT)); number++) {
      name = stem + "_" + number;
    }
    if (!given.isEmpty() && !name.equals(lower)) {
      findings.detected("%s is named %s", quote(given), name);
    }
    return name;
  }
}
