package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.input.Findings;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes of each cell of a header a name that SQL can write without quotes. */
final class ColumnNames {
  private static final int LONGEST = 60;

  private final Set<String> taken = new HashSet<>();
  private final Findings findings;

  ColumnNames(Findings findings) {
    this.findings = findings;
  }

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
