package dev.rackql.internal.engine.model;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Resources;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.game.Aftermath;
import dev.rackql.internal.tiles.TileSet;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A model, learnt from self-play, of how good the position after a move is. It holds a small neural
 * network for each phase of the game, for one board and tile set. Only training changes it.
 */
public final class BoardModel {
  /** A model that has learnt nothing, and so judges as equity does. */
  public static final BoardModel UNTRAINED = new BoardModel();

  static final int MIDDLE = 0;
  static final int LATE = 1;

  /** With fewer in the bag, who goes out matters more than the board, and has its own network. */
  private static final int LATE_BAG = 8;

  private static final byte VERSION = 1;
  private static final List<String> SHIPPED = List.of("standard", "crossplay", "wordfeud", "wwf");
  private static final Map<String, BoardModel> READ = new ConcurrentHashMap<>();

  public final List<Phase> phases = List.of(new Phase(), new Phase());

  BoardModel() {}

  /** The model for the standard board and English tiles. Any training may start from it. */
  public static BoardModel shipped() {
    return read("standard");
  }

  /**
   * The model for equipment that the user has not trained on. Wordfeud's serves on its random
   * boards too, as a model's inputs name no square.
   */
  public static BoardModel usual(Equipment equipment) {
    boolean isWordfeud =
        equipment.rules().end() == EndRule.TRANSFER && equipment.tiles().is("wordfeud");
    return isWordfeud
        ? read("wordfeud")
        : shippedFor(equipment).map(BoardModel::read).orElse(UNTRAINED);
  }

  /** The name of the board whose model in the jar was learnt with just this equipment. */
  public static Optional<String> shippedFor(Equipment equipment) {
    String scoring = equipment.scoring();
    return SHIPPED.stream()
        .filter(
            board -> {
              TileSet tiles = TileSet.builtIn(board.equals("standard") ? "english" : board);
              return Equipment.of(Layout.builtIn(board), tiles).scoring().equals(scoring);
            })
        .findFirst();
  }

  public static int phaseOf(Aftermath after) {
    return after.bagSize() < LATE_BAG ? LATE : MIDDLE;
  }

  public boolean isTrained() {
    return !equals(UNTRAINED);
  }

  /** The stored form: a version byte, then each phase's numbers at four bytes each. */
  public byte[] pack() {
    var bytes = ByteBuffer.allocate(size()).put(VERSION);
    FloatBuffer numbers = bytes.asFloatBuffer();
    phases.forEach(phase -> phase.writeTo(numbers));
    return bytes.array();
  }

  public static BoardModel unpack(byte[] packed) {
    var model = new BoardModel();
    var bytes = ByteBuffer.wrap(packed);
    if (packed.length != model.size() || bytes.get() != VERSION) {
      throw FailureException.saying(
          "The stored board model is damaged or from a newer release.[ Run `lexicon train` again,"
              + " and have it replace the model.]");
    }
    FloatBuffer numbers = bytes.asFloatBuffer();
    model.phases.forEach(phase -> phase.readFrom(numbers));
    return model;
  }

  private int size() {
    return 1 + phases.stream().mapToInt(Phase::bytes).sum();
  }

  /** A model in the jar, read on first use. docs/judgement.md says how they were made. */
  private static BoardModel read(String board) {
    return READ.computeIfAbsent(
        board, name -> unpack(Resources.bytes("models/" + name + ".bin").orElseThrow()));
  }
}
