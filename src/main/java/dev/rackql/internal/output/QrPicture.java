package dev.rackql.internal.output;

import static java.util.stream.Collectors.joining;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A QR code, with the light margin that a camera needs around it. */
public final class QrPicture {
  private static final int MARGIN = 4;

  private final QrCode code;

  public QrPicture(String text) {
    code = QrCode.encodeText(text, QrCode.Ecc.LOW);
  }

  /** A line for each row, in which # is a dark square and a space is a light one. */
  public List<String> rows() {
    return lines(1, (x, y) -> code.getModule(x, y) ? "#" : " ");
  }

  /**
   * The code in block characters, each of which holds two rows. The blocks are the light squares.
   * Without colour, that is right for a dark terminal, and most cameras also read the negative.
   */
  public String forTerminal(boolean colour) {
    return lines(
            2,
            (x, y) ->
                code.getModule(x, y)
                    ? (code.getModule(x, y + 1) ? " " : "▄")
                    : (code.getModule(x, y + 1) ? "▀" : "█"))
        .stream()
        .map(line -> colour ? Ansi.styled("97;40", line) : line)
        .collect(joining("\n"));
  }

  private List<String> lines(int rowsEach, BiFunction<Integer, Integer, String> square) {
    int end = code.size + MARGIN;
    return IntStream.iterate(-MARGIN, y -> y < end, y -> y + rowsEach)
        .mapToObj(
            y -> IntStream.range(-MARGIN, end).mapToObj(x -> square.apply(x, y)).collect(joining()))
        .toList();
  }
}
