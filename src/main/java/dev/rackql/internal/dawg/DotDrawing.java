package dev.rackql.internal.dawg;

import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A small graph in Graphviz's DOT: word ends are filled, and one word's path is coloured. */
public final class DotDrawing {
  private static final String HIGHLIGHT = "color=\"#d1495b\", fontcolor=\"#d1495b\", penwidth=2.5";

  private DotDrawing() {}

  /** An empty word highlights nothing. */
  public static String of(Dawg dawg, TileSet tiles, byte[] highlighted) {
    Set<Integer> pathStates = new HashSet<>();
    Set<List<Integer>> pathEdges = new HashSet<>();
    int at = Dawg.ROOT;
    for (byte letter : highlighted) {
      pathStates.add(dawg.state(at));
      pathEdges.add(List.of(dawg.state(at), (int) letter));
      at = dawg.child(at, letter);
      pathStates.add(dawg.state(at));
    }
    var states = new StringBuilder();
    var edges = new StringBuilder();
    Map<Integer, Integer> numbers = new HashMap<>(Map.of(dawg.state(Dawg.ROOT), 0));
    List<Integer> nodes = new ArrayList<>(List.of(Dawg.ROOT));
    for (int number = 0; number < nodes.size(); number++) {
      int node = nodes.get(number);
      String style = dawg.endsWord(node) ? "style=filled, fillcolor=\"#30343f\"" : "style=solid";
      states.append(line("" + number, style, pathStates.contains(dawg.state(node))));
      for (long rest = dawg.letters(node); rest != 0; rest &= rest - 1) {
        int letter = Long.numberOfTrailingZeros(rest);
        int child = dawg.child(node, letter);
        if (numbers.putIfAbsent(dawg.state(child), nodes.size()) == null) {
          nodes.add(child);
        }
        String arrow = number + " -> " + numbers.get(dawg.state(child));
        String label = "label=\"" + tiles.tile(letter).text() + '"';
        edges.append(line(arrow, label, pathEdges.contains(List.of(dawg.state(node), letter))));
      }
    }
    return "digraph dawg {\n"
        + "  rankdir=LR;\n"
        + "  node [shape=circle, label=\"\", width=0.3];\n"
        + "  edge [fontname=\"Helvetica\"];\n"
        + states
        + edges
        + "}\n";
  }

  private static String line(String subject, String attributes, boolean isOnPath) {
    return "  " + subject + " [" + attributes + (isOnPath ? ", " + HIGHLIGHT : "") + "];\n";
  }
}
