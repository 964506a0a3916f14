package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.tiles.TileSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the equipment: what the user named comes first, then what the text states, then what the
 * board implies, and last the lexicon's own tiles.
 *
 * @param own the lexicon's tiles
 * @param tiles the tiles that the user named, or null
 * @param board the board that the user named, or null
 * @param messages receives a warning for each operation in the text that is not understood
 */
public record EquipmentResolver(
    TileSet own, @Nullable TileSet tiles, @Nullable Layout board, Messages messages) {

  private static final Set<String> UNDERSTOOD =
      Set.of("ld bdn var lex bb etl mcnz end tl oru cr lm gid tmr ti to".split(" "));
  private static final int SUPER_ROWS = 21;

  public static EquipmentResolver of(TileSet own) {
    return new EquipmentResolver(own, null, null, Caller.SILENT);
  }

  public EquipmentResolver withTiles(TileSet named) {
    return new EquipmentResolver(own, named, board, messages);
  }

  EquipmentResolver silent() {
    return new EquipmentResolver(own, tiles, board, Caller.SILENT);
  }

  /** Refuses a board, tiles or a variant that it does not know, unless the user names another. */
  public Equipment equip(Stated stated) {
    checkVariant(stated);
    stated.operations().keySet().stream()
        .filter(opcode -> !UNDERSTOOD.contains(opcode))
        .forEach(opcode -> messages.warn("the operation %s was passed over.", quote(opcode)));
    Optional<Layout> known = Optional.ofNullable(board).or(() -> statedBoard(stated));
    TileSet set =
        Optional.ofNullable(tiles)
            .or(() -> statedTiles(stated))
            .orElseGet(() -> impliedTiles(known, stated))
            .inOrderOf(own);
    Layout layout = known.orElseGet(() -> impliedBoard(set, stated.rows()));
    Equipment usual = Equipment.of(layout, set);
    // If the user replaces the board that the text names, its rules no longer apply.
    Stated rules =
        board == null || stated.get(Stated.BOARD).map(this::isTheBoard).orElse(true)
            ? stated
            : Stated.NOTHING;
    return new Equipment(
        layout.withBonus(rules.number(Stated.BONUS, 0, 999, layout.bonus())),
        set,
        new HouseRules(
            rules.number(Stated.EXCHANGE_BAG, 0, 999, usual.rules().exchangeBag()),
            rules.number(Stated.SCORELESS_TURNS, 2, 999, usual.rules().scorelessTurns()),
            rules
                .get(Stated.END)
                .map(name -> Choices.parse(EndRule.class, "ending", name))
                .orElse(usual.rules().end())),
        usual.isDefault() && own.is("english"));
  }

  private boolean isTheBoard(String name) {
    return board != null && Names.of(board).equals(Names.board(name).map(Names::of).orElse(name));
  }

  private Optional<Layout> statedBoard(Stated stated) {
    Optional<String> name = stated.get(Stated.BOARD);
    Optional<Layout> layout = name.flatMap(Names::board);
    if (name.isPresent() && layout.isEmpty()) {
      throw BadInputException.of(
          "The board %s is not built in.[ Say which board to use with {board}: a file, or %s.]",
          quote(name.get()), String.join(", ", Layout.BUILT_IN));
    }
    boolean isSuper =
        stated.rows() == SUPER_ROWS || stated.get(Stated.VARIANT).orElse("").endsWith("_super");
    return layout.isEmpty() && isSuper ? Optional.of(Layout.builtIn("super")) : layout;
  }

  private Optional<TileSet> statedTiles(Stated stated) {
    Optional<String> name = stated.get(Stated.TILES);
    Optional<TileSet> set =
        name.filter(Names.of(own)::equalsIgnoreCase)
            .map(same -> own)
            .or(() -> name.flatMap(Names::tiles));
    if (name.isPresent() && set.isEmpty()) {
      throw BadInputException.of(
          "The tile set %s is not built in.[ Say which tiles to use with {tiles}: a file, or a name"
              + " such as english.]",
          quote(name.get()));
    }
    return set;
  }

  /**
   * Each built-in board has a set of English tiles, which but for the standard one has its name.
   */
  private TileSet impliedTiles(Optional<Layout> layout, Stated stated) {
    return layout
        .map(Layout::name)
        .filter(Layout.BUILT_IN::contains)
        .map(name -> name.equals("standard") ? "english" : name)
        .filter(
            name ->
                !stated.hasLexiconsTiles()
                    && TileSet.ENGLISH.stream().anyMatch(own::is)
                    && !own.is(name))
        .map(TileSet::builtIn)
        .orElse(own);
  }

  private static Layout impliedBoard(TileSet set, int rows) {
    boolean ownBoard =
        set.name().matches("wwf|crossplay|wordfeud") || (set.name().equals("super") && rows != 15);
    return Layout.builtIn(ownBoard ? set.name() : "standard").withBonus(set.bonus());
  }

  private void checkVariant(Stated stated) {
    String variant = stated.get(Stated.VARIANT).orElse("classic");
    if (board == null && !variant.matches("(?i)classic(_super)?")) {
      throw BadInputException.of(
          "rackql does not play the variant %s.[ To go by the classic rules, name the board with"
              + " {board}.]",
          quote(variant));
    }
  }
}
