package dev.rackql.internal.engine.notation;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Scoresheet}.
 *
 * @param name the player's name if it comes before a colon, or else empty
 * @param lead the words before the move: a name, a rack or both
 * @param square empty for a pass or an exchange
 * @param tiles the word played, or the tiles exchanged
 */
record TypedTurn(
    String name, List<String> lead, String square, String tiles, @Nullable Integer score) {
  private static final String SQUARE = "\\d{1,2}[A-Za-z]|[A-Za-z]\\d{1,2}";
  private static final String WORD = "(?=[.(\\[]*\\p{L})[\\p{L}\\p{M}·.()\\[\\]]";
  private static final Pattern TURN =
      Pattern.compile(
          "(?:\\d+[.)]? ){0,2}(?:(?<name>\\p{L}[\\p{L}\\d ]*):"
              + " )?(?<lead>(?:[\\p{L}·?\\[\\]]+(?:(?<=\\p{L}{2})\\d)? ){0,3}?)"
              + "(?:(?<square>%s):? (?:(?<way>(?i:across|down)) )?(?<word>%s+)"
                  .formatted(SQUARE, WORD)
              + "|(?<wordFirst>%s{2,}) (?:at )?(?<squareLast>%s)".formatted(WORD, SQUARE)
              + "|(?i:pass|-)|(?i:(?:exchange|exch|swap) |-)(?<exchanged>[\\p{L}·?\\[\\]]+|[1-7]))"
              + "(?: \\(?\\+?(?<score>\\d{1,4})(?i: ?(?:pts?|points?))?\\)?(?: \\d{1,5})?)?");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;\"]+");
  private static final int LONGEST_LINE = 200;

  static Optional<TypedTurn> on(String line) {
    Matcher turn =
        TURN.matcher(
            line.length() > LONGEST_LINE ? "" : SEPARATORS.matcher(line).replaceAll(" ").strip());
    if (!turn.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new TypedTurn(
            first(turn, "name"),
            Stream.of(turn.group("lead").split(" ")).filter(word -> !word.isEmpty()).toList(),
            facing(
                first(turn, "square", "squareLast").toUpperCase(Locale.ROOT), first(turn, "way")),
            first(turn, "word", "wordFirst", "exchanged"),
            turn.group("score") == null ? null : Integer.valueOf(turn.group("score"))));
  }

  private static String first(Matcher turn, String... groups) {
    return Stream.of(groups).map(turn::group).filter(Objects::nonNull).findFirst().orElse("");
  }

  private static String facing(String square, String way) {
    String row = square.replaceAll("\\D", "");
    String column = square.replaceAll("\\d", "");
    return switch (way.toLowerCase(Locale.ROOT)) {
      case "across" -> row + column;
      case "down" -> column + row;
      default -> square;
    };
  }

  boolean isPlay() {
    return !square.isEmpty();
  }

  /** Lone words before plays are names if they look it, repeat, or lack the tiles played. */
  static boolean haveBareNames(List<TypedTurn> turns) {
    List<TypedTurn> plays =
        turns.stream()
            .filter(turn -> turn.isPlay() && turn.name.isEmpty() && turn.lead.size() == 1)
            .toList();
    List<String> leads = plays.stream().map(turn -> turn.lead.get(0)).toList();
    return leads.stream().anyMatch(TypedTurn::looksLikeName)
        || leads.stream().distinct().count() < Math.min(3, leads.size())
        || plays.stream().limit(1).anyMatch(TypedTurn::leadLacksTiles);
  }

  private static boolean looksLikeName(String word) {
    return word.matches("\\p{Lu}\\p{Ll}+|.*\\d");
  }

  private boolean leadLacksTiles() {
    String rack = lead.get(0).toLowerCase(Locale.ROOT);
    long shared =
        tiles.toLowerCase(Locale.ROOT).chars().filter(tile -> rack.indexOf(tile) >= 0).count();
    return !rack.contains("?") && 2 * shared < Math.min(tiles.length(), rack.length());
  }

  Optional<String> rack(boolean bareNames) {
    return lead.stream()
        .reduce((earlier, last) -> last)
        .filter(
            last -> !name.isEmpty() || (!looksLikeName(last) && (lead.size() > 1 || !bareNames)));
  }

  /** The player's name, or an empty string if the line does not give it. */
  String player(boolean bareNames) {
    int words = lead.size() - (rack(bareNames).isPresent() ? 1 : 0);
    return name.isEmpty() ? String.join(" ", lead.subList(0, words)) : name;
  }
}
