package dev.rackql.internal.words;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;

/**
 * Judges a challenge. It gives one verdict for all the words of a play, and never tells which
 * failed.
 */
public record JudgeRequest(List<String> words) implements Request.Reading {
  /** A play forms its main word, and at most one more for each tile. */
  private static final int MOST_WORDS = TileSet.RACK_SIZE + 1;

  /**
   * The ruling on a play.
   *
   * @param words in capitals and as they were given, with spaces between
   */
  public record Verdict(boolean isAcceptable, String words, String lexicon) {
    public String text() {
      return isAcceptable ? "ACCEPTABLE" : "NOT ACCEPTABLE";
    }

    public Rows rows() {
      return new Columns<Verdict>()
          .text("verdict", Verdict::text)
          .text("words", Verdict::words)
          .text("lexicon", Verdict::lexicon)
          .of(List.of(this));
    }
  }

  public JudgeRequest {
    words = words.stream().flatMap(CheckRequest::wordsIn).toList();
    if (words.isEmpty() || words.size() > MOST_WORDS) {
      throw BadInputException.of("Give from 1 to %s words, which one play formed.", MOST_WORDS);
    }
  }

  /** A word with a character that no tile bears is a slip in typing, and gets no verdict. */
  public Verdict judge(Finder finder) {
    TileSet tiles = finder.tiles();
    List<byte[]> spelt = words.stream().map(tiles::spell).toList();
    return new Verdict(
        spelt.stream().allMatch(finder.table().dawg()::contains),
        spelt.stream().map(tiles::capitals).collect(joining(" ")),
        finder.name());
  }

  @Override
  public Rows answer(Finder finder) {
    return judge(finder).rows();
  }
}
