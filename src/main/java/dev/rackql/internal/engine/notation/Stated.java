package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a position or a record says of its equipment, by CGP's opcodes.
 *
 * @param rows how many rows its board has, or 0 if it does not show that
 * @param hasLexiconsTiles whether it was played with the lexicon's tiles, whatever its board
 */
public record Stated(Map<String, String> operations, int rows, boolean hasLexiconsTiles) {
  public static final Stated NOTHING = ofRows(0);

  static final String TILES = "ld";
  static final String BOARD = "bdn";
  static final String VARIANT = "var";
  static final String LEXICON = "lex";
  static final String BONUS = "bb";
  static final String EXCHANGE_BAG = "etl";
  static final String SCORELESS_TURNS = "mcnz";
  static final String END = "end";
  static final String TURNS_LEFT = "tl";

  /** An opcode and its argument end in a semicolon, or in MAGPIE start with a dash. */
  private static final Pattern OPERATION =
      Pattern.compile("([A-Za-z]\\w*)(?:\\h+(?!-[A-Za-z])([^\\h;]+))?");

  private static final Pattern PRAGMA = Pattern.compile("(?im)^\\h*#([a-z-]+)\\h+(.+)");

  /** The later of two pragmas for one opcode wins. */
  private static final List<Map.Entry<String, String>> PRAGMAS =
      List.of(
          Map.entry("tile-set", TILES),
          Map.entry("tile-distribution", TILES),
          Map.entry("game-board", BOARD),
          Map.entry("board-layout", BOARD),
          Map.entry("game-type", VARIANT),
          Map.entry("lexicon", LEXICON));

  static Stated ofRows(int rows) {
    return new Stated(Map.of(), rows, false);
  }

  static Stated of(String operations, int rows) {
    Map<String, String> read = new LinkedHashMap<>();
    OPERATION
        .matcher(LastMoveText.OPERATION.matcher(operations).replaceAll(""))
        .results()
        .forEach(
            each ->
                read.put(
                    each.group(1).toLowerCase(Locale.ROOT), requireNonNullElse(each.group(2), "")));
    return new Stated(read, rows, false);
  }

  /** Reads what {@link #rules(Equipment)} writes, which leaves out the usual ending. */
  static Stated ofRules(String rules) {
    return of(operation(END, Choices.name(HouseRules.USUAL.end())) + rules, 0);
  }

  public static Stated of(GameRecord record) {
    Optional<Setup> ours = Setup.of(record);
    Stated stated =
        ours.map(setup -> ofRules(setup.rulesPlayedBy()))
            .or(() -> StartingPosition.cgpIn(record).map(Cgp::stated))
            .orElse(NOTHING)
            .with(record.pragmas());
    return new Stated(stated.operations, 0, ours.isPresent() && stated.get(TILES).isEmpty());
  }

  /** GCG's pragmas serve in a grid and a list of plays too. */
  public static Map<String, String> pragmasIn(String text) {
    return PRAGMA
        .matcher(text)
        .results()
        .collect(
            Collectors.toMap(
                line -> line.group(1).toLowerCase(Locale.ROOT),
                line -> line.group(2).strip(),
                (first, last) -> last));
  }

  /** What each {@code #lexicon} line names, in order. The last is the game's own. */
  public static List<String> lexiconsIn(String text) {
    return PRAGMA
        .matcher(text)
        .results()
        .filter(line -> line.group(1).equalsIgnoreCase("lexicon"))
        .map(line -> line.group(2).strip())
        .filter(name -> !name.isEmpty())
        .toList();
  }

  public Stated with(Map<String, String> pragmas) {
    Map<String, String> said = new LinkedHashMap<>(operations);
    for (var pragma : PRAGMAS) {
      if (!pragmas.getOrDefault(pragma.getKey(), "").isEmpty()) {
        said.put(pragma.getValue(), pragmas.get(pragma.getKey()));
      }
    }
    return new Stated(said, rows, hasLexiconsTiles);
  }

  Optional<String> get(String opcode) {
    return Optional.ofNullable(operations.get(opcode)).filter(argument -> !argument.isEmpty());
  }

  int number(String opcode, int least, int most, int otherwise) {
    String typed = operations.get(opcode);
    if (typed == null) {
      return otherwise;
    }
    if (!typed.matches("\\d{1,3}")
        || Integer.parseInt(typed) < least
        || Integer.parseInt(typed) > most) {
      throw BadInputException.of(
          "%s takes a number from %s to %s, not %s.", opcode, least, most, quote(typed));
    }
    return Integer.parseInt(typed);
  }

  public Optional<String> lexicon() {
    return get(LEXICON);
  }

  /** The CGP operations that describe this equipment, without those that any reader assumes. */
  public static String operations(Equipment equipment) {
    Layout layout = equipment.layout();
    HouseRules rules = equipment.rules();
    HouseRules implied = HouseRules.of(layout, equipment.tiles());
    boolean named = !equipment.isDefault();
    boolean usualBonus = layout.bonus() == Layout.USUAL_BONUS && !layout.name().equals("wwf");
    return Stream.of(
            named ? operation(TILES, Names.of(equipment.tiles())) : "",
            named ? operation(BOARD, Names.of(layout)) : "",
            usualBonus ? "" : operation(BONUS, layout.bonus()),
            unusual(EXCHANGE_BAG, HouseRules::exchangeBag, rules, implied),
            unusual(SCORELESS_TURNS, HouseRules::scorelessTurns, rules, implied),
            unusual(END, each -> Choices.name(each.end()), rules, implied))
        .collect(joining());
  }

  private static String unusual(
      String opcode, Function<HouseRules, ?> rule, HouseRules rules, HouseRules implied) {
    Object value = rule.apply(rules);
    return value.equals(rule.apply(HouseRules.USUAL)) && value.equals(rule.apply(implied))
        ? ""
        : operation(opcode, value);
  }

  /** The rules that GCG has no pragma for, as CGP operations. */
  public static String rules(Equipment equipment) {
    return (operation(BONUS, equipment.layout().bonus()) + rules(equipment.rules())).strip();
  }

  static String rules(HouseRules rules) {
    return operation(EXCHANGE_BAG, rules.exchangeBag())
        + operation(SCORELESS_TURNS, rules.scorelessTurns())
        + (rules.end() == HouseRules.USUAL.end() ? "" : operation(END, Choices.name(rules.end())));
  }

  static String operation(String opcode, Object argument) {
    return " " + opcode + " " + argument + ";";
  }
}
