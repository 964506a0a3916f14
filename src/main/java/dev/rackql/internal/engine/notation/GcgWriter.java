package dev.rackql.internal.engine.notation;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;

/** Writes GCG that reads back the same. */
public final class GcgWriter {
  private static final String ENCODING = "character-encoding";

  private GcgWriter() {}

  /**
   * A game's own text, for a file in UTF-8. It gains a line wherever a reader would take it for
   * another encoding, board or tile set.
   */
  public static String restate(String text, Replay game) {
    Equipment assumed = Outfitter.of(TileSet.builtIn("english")).equip(Stated.of(game.record()));
    Equipment used = game.equipment();
    String stated = text;
    if (!assumed.tiles().name().equals(used.tiles().name())
        || !assumed.layout().name().equals(used.layout().name())) {
      stated =
          state(
              state(stated, "tile-distribution", Names.of(used.tiles())),
              "board-layout",
              Names.of(used.layout()));
    }
    boolean isPlain = stated.equals(text) && text.chars().allMatch(c -> c < 128);
    return isPlain ? text : state(stated, ENCODING, "UTF-8");
  }

  private static String state(String text, String pragma, String content) {
    return "#"
        + pragma
        + " "
        + content
        + "\n"
        + text.replaceAll("(?im)^\\h*#" + pragma + "\\b.*\\R?", "");
  }

  public static String write(GameRecord game) {
    List<String> lines = new ArrayList<>(List.of("#" + ENCODING + " UTF-8"));
    for (int seat = 0; seat < 2; seat++) {
      GameRecord.Player player = game.players().get(seat);
      lines.add("#player" + (seat + 1) + " " + player.nick() + " " + player.name());
    }
    // The present racks close a record.
    List<String> closing = new ArrayList<>();
    game.pragmas()
        .forEach(
            (name, content) ->
                (name.matches("rack[12]") ? closing : lines)
                    .add("#" + (name.equals("comment") ? "note" : name) + " " + content));
    for (Event event : game.events()) {
      String score = (event.score() < 0 ? "" : "+") + event.score();
      String nick = game.players().get(event.seat()).nick();
      lines.add(
          ">%s: %s %s %s %s".formatted(nick, event.rack(), move(event), score, event.total()));
      event.note().lines().forEach(note -> lines.add("#note " + note));
    }
    lines.addAll(closing);
    return lines.stream().map(String::strip).collect(joining("\n", "", "\n"));
  }

  private static String move(Event event) {
    return switch (event.kind()) {
      case PLAY -> event.square() + " " + event.tiles();
      case PASS, EXCHANGE -> "-" + event.tiles();
      case WITHDRAWAL -> "--";
      case CHALLENGE_BONUS -> "(challenge)";
      case TIME_PENALTY -> "(time)";
      case RACK_BONUS, RACK_PENALTY -> "(" + event.tiles() + ")";
    };
  }
}
