package dev.rackql.internal.engine.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a game against the computer as one line of keys and values, as in {@code rackql
 * level=5 seed=3 board="my board.txt"}. A quotation mark within a value is doubled.
 */
final class Settings {
  private static final String OPENING = "rackql";
  private static final Pattern SETTING =
      Pattern.compile("\\G (\\w+)=(?:\"((?:[^\"]++|\"\")*+)\"|(\\S+))");

  /** Games that were saved by releases up to 0.2.0 have a sentence. Its groups are named by key. */
  private static final Pattern SENTENCE =
      Pattern.compile(
          "rackql level (?<level>\\d+), seed (?<seed>-?\\d+)(?:, vocabulary (?<vocabulary>\\w+))?"
              + "(?:, (?<common>common) words)?(?:, (?<clean>clean) words)?"
              + "(?:, rules (?<rules>[^,]+))?(?:, from (?<from>[^,]+))?"
              + "(?:, tiles (?<tiles>.+?))?(?:, board (?<board>.+))?");

  private static final List<String> KEYS_OF_SENTENCE =
      List.of("level", "seed", "vocabulary", "common", "clean", "rules", "from", "tiles", "board");

  private Settings() {}

  /** It finds none in a line that rackql did not write. */
  static Map<String, String> read(String line) {
    Map<String, String> settings = new LinkedHashMap<>();
    Matcher sentence = SENTENCE.matcher(line);
    if (sentence.matches()) {
      KEYS_OF_SENTENCE.stream()
          .filter(key -> sentence.group(key) != null)
          .forEach(
              key -> settings.put(key, key.matches("common|clean") ? "true" : sentence.group(key)));
    } else if (line.startsWith(OPENING)) {
      SETTING
          .matcher(line.substring(OPENING.length()))
          .results()
          .forEach(
              each ->
                  settings.put(
                      each.group(1),
                      each.group(2) == null ? each.group(3) : each.group(2).replace("\"\"", "\"")));
    }
    return settings;
  }

  /** A key whose value is null is left out. */
  static String write(Map<String, @Nullable Object> settings) {
    var line = new StringBuilder(OPENING);
    settings.forEach(
        (key, value) -> {
          if (value != null) {
            line.append(" " + key + "=" + quoted(value.toString()));
          }
        });
    return line.toString();
  }

  private static String quoted(String value) {
    return value.matches("[^\\s\"]+") ? value : '"' + value.replace("\"", "\"\"") + '"';
  }
}
