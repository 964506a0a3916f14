package dev.rackql.internal.engine.board;

import dev.rackql.internal.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * A board's premium squares. Immutable.
 *
 * <p>Every square has two indexes: one in its row, one in its column. Rows and then columns lie end
 * to end with an off-board square between them, so the next square of any word is at the next
 * index, and one routine serves both directions.
 */
public final class Layout {
  public static final List<String> BUILT_IN =
      List.of("standard", "wwf", "super", "crossplay", "wordfeud");

  /** Columns are named A to Z. */
  public static final int LARGEST = 26;

  public static final int USUAL_BONUS = 50;

  private static final Map<String, Layout> PARSED = new ConcurrentHashMap<>();

  private final String name;
  private final List<String> premiums;
  private final Square start;
  private final int bonus;
  private final int side;
  private final byte[] letterFactor;
  private final byte[] wordFactor;
  private final int[] mirror;

  /** Takes rows of {@code .dtqDTQ}: plain squares, then letters and words times 2, 3 and 4. */
  Layout(String name, List<String> premiums, Square start, int bonus) {
    this.name = name;
    this.premiums = premiums;
    this.start = start;
    this.bonus = bonus;
    this.side = Math.max(rows(), columns());
    letterFactor = new byte[2 * side * (side + 1) + 1];
    wordFactor = new byte[letterFactor.length];
    mirror = new int[letterFactor.length];
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column < columns(); column++) {
        int across = index(row, column, true);
        int down = index(row, column, false);
        mirror[across] = down;
        mirror[down] = across;
        letterFactor[across] =
            letterFactor[down] = (byte) Math.max(1, "..dtq".lastIndexOf(premium(row, column)));
        wordFactor[across] =
            wordFactor[down] = (byte) Math.max(1, "..DTQ".lastIndexOf(premium(row, column)));
      }
    }
  }

  public static Layout builtIn(String name) {
    return PARSED.computeIfAbsent(
        name,
        key -> LayoutFormat.parse(name, Resources.text("boards/" + name + ".txt"), USUAL_BONUS));
  }

  /** Reads a {@link #fullName}. It is empty if the name is not that of a built-in board. */
  public static Optional<Layout> named(String fullName) {
    String[] parts = fullName.split(":", 2);
    return Optional.of(parts[0].toLowerCase(Locale.ROOT))
        .filter(BUILT_IN::contains)
        .map(Layout::builtIn)
        .map(
            usual ->
                parts.length == 1
                    ? usual
                    : LayoutFormat.parse(usual.name, parts[1].replace('/', '\n'), usual.bonus));
  }

  /**
   * Its name. If it is a built-in board whose premium squares were changed, a colon and the rows
   * follow, with slashes between them.
   */
  public String fullName() {
    boolean isEdited = BUILT_IN.contains(name) && !premiums.equals(builtIn(name).premiums);
    return isEdited ? name + ":" + String.join("/", premiums) : name;
  }

  public Layout withBonus(int points) {
    return points == bonus ? this : new Layout(name, premiums, start, points);
  }

  public String name() {
    return name;
  }

  public int rows() {
    return premiums.size();
  }

  public int columns() {
    return premiums.get(0).length();
  }

  /** The square that the first play covers. */
  public Square start() {
    return start;
  }

  /** The points for playing a full rack. */
  public int bonus() {
    return bonus;
  }

  public List<String> premiums() {
    return List.copyOf(premiums);
  }

  public char premium(int row, int column) {
    return premiums.get(row).charAt(column);
  }

  public boolean contains(Square square) {
    return square.row() >= 0 && square.row() < rows() && square.column() < columns();
  }

  /** Whether every opening down is the mirror image of one across. */
  public boolean isSymmetric() {
    return rows() == columns()
        && start.row() == start.column()
        && IntStream.range(0, side * side)
            .allMatch(i -> premium(i / side, i % side) == premium(i % side, i / side));
  }

  /** One more than the highest index. */
  public int indexes() {
    return mirror.length;
  }

  public int index(int row, int column, boolean across) {
    return 1 + (across ? row * (side + 1) + column : (side + column) * (side + 1) + row);
  }

  public int index(Square square) {
    return index(square.row(), square.column(), square.across());
  }

  public int startIndex(boolean across) {
    return index(start.row(), start.column(), across);
  }

  public Square square(int index) {
    int lane = (index - 1) / (side + 1);
    int place = (index - 1) % (side + 1);
    return lane < side ? new Square(lane, place, true) : new Square(place, lane - side, false);
  }

  public boolean isAcross(int index) {
    return index <= side * (side + 1);
  }

  public boolean isOnBoard(int index) {
    return mirror[index] != 0;
  }

  /** The same square's index in the other direction. */
  public int mirror(int index) {
    return mirror[index];
  }

  public int letterFactor(int index) {
    return letterFactor[index];
  }

  public int wordFactor(int index) {
    return wordFactor[index];
  }
}
