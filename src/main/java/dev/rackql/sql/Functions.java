package dev.rackql.sql;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.MovesRequest;
import dev.rackql.internal.query.RackMatcher;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.store.ConnectionLexicon;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.SqlRequest;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.h2.tools.SimpleResultSet;
import org.jspecify.annotations.Nullable;

/** The SQL functions. Each works on the lexicon that is first on its connection's search path. */
public final class Functions {
  /** The last rack is kept, since most queries try one rack on every row. */
  private static final ThreadLocal<LastRack> LAST_RACK = new ThreadLocal<>();

  private record LastRack(TileSet tiles, String typed, RackMatcher matcher) {}

  private Functions() {}

  /** {@code rack_words('aeinrs?')}: the word, score and blanks of each word that fits the rack. */
  public static ResultSet rackWords(Connection connection, @Nullable String rack)
      throws SQLException {
    var request = new FindRequest(Search.ALL, FindRequest.RACK_COLUMNS);
    return table(connection, request.header(), rack, request::withRack);
  }

  /**
   * {@code word_score('scrabble')}: the face value of any letters. A blank, {@code ?}, scores 0.
   */
  public static @Nullable Integer wordScore(Connection connection, @Nullable String word)
      throws SQLException {
    if (word == null) {
      return null;
    }
    TileSet tiles = ConnectionLexicon.of(connection).tiles();
    byte[] letters = tiles.trySpell(word);
    return letters != null ? tiles.score(letters) : Rack.parse(tiles, word).score();
  }

  /** {@code current_lexicon()}: the name of the lexicon that {@code words} belongs to. */
  public static String currentLexicon(Connection connection) throws SQLException {
    return ConnectionLexicon.of(connection).lexicon().name();
  }

  /**
   * {@code alphagram('retains')}: the tiles in order, as the column has them, and blanks last. NULL
   * for text that is not made of tiles, so that one stray row stops no query.
   */
  public static @Nullable String alphagram(Connection connection, @Nullable String text)
      throws SQLException {
    if (text == null) {
      return null;
    }
    TileSet tiles = ConnectionLexicon.of(connection).tiles();
    byte[] word = tiles.trySpell(text);
    try {
      return (word != null ? Rack.of(tiles, word) : Rack.parse(tiles, text)).toString();
    } catch (BadInputException noTiles) {
      return null;
    }
  }

  /** {@code reverse('stressed')}: the characters from last to first. */
  public static @Nullable String reverse(@Nullable String text) {
    return text == null ? null : new StringBuilder(text).reverse().toString();
  }

  /** {@code fits('bagel', 'eobmagl')}: whether the rack has the tiles. It may be no valid word. */
  public static @Nullable Boolean fits(
      Connection connection, @Nullable String word, @Nullable String rack) throws SQLException {
    if (word == null || rack == null) {
      return null;
    }
    TileSet tiles = ConnectionLexicon.of(connection).tiles();
    LastRack last = LAST_RACK.get();
    if (last == null || !last.typed.equals(rack) || !last.tiles.equals(tiles)) {
      last = new LastRack(tiles, rack, new RackMatcher(tiles, rack));
      LAST_RACK.set(last);
    }
    byte[] letters = tiles.trySpell(word.strip());
    return letters != null && last.matcher.makes(letters);
  }

  /** {@code moves('<cgp>')}: the square, word, score, leave and equity of every legal play. */
  public static ResultSet moves(Connection connection, @Nullable String position)
      throws SQLException {
    return table(connection, MovesRequest.COLUMNS, position, MovesRequest::every);
  }

  /** {@code leave_value('ers?')}: what keeping up to six tiles is worth, in points. */
  public static @Nullable Double leaveValue(Connection connection, @Nullable String leave)
      throws SQLException {
    return leave == null
        ? null
        : Engine.of(ConnectionLexicon.of(connection)).leaveValue(leave).doubleValue();
  }

  private static ResultSet table(
      Connection connection,
      List<Column> columns,
      @Nullable String argument,
      Function<String, Request.Reading> request)
      throws SQLException {
    var result = new SimpleResultSet();
    result.setAutoClose(false);
    for (Column column : columns) {
      String name = column.name().toUpperCase(Locale.ROOT);
      switch (column.kind()) {
        case TEXT ->
            result.addColumn(name, Types.OTHER, "VARCHAR_IGNORECASE", Limits.PATTERN_CHARS, 0);
        case INTEGER -> result.addColumn(name, Types.INTEGER, 32, 0);
        case DECIMAL -> result.addColumn(name, Types.NUMERIC, 12, 2);
        case BOOLEAN -> result.addColumn(name, Types.BOOLEAN, 1, 0);
      }
    }
    // H2 calls first with this URL, only to learn the columns.
    if (argument != null
        && !connection.getMetaData().getURL().equals("jdbc:columnlist:connection")) {
      WordTable table = ConnectionLexicon.of(connection);
      var finder = new Finder(table, name -> table, SqlRequest.listener());
      try {
        request
            .apply(argument)
            .answer(finder)
            .forEach(row -> result.addRow(asWords(row, table.tiles())));
      } catch (BadInputException e) {
        // A function has no fields but its argument, whatever the program that runs the SQL has.
        throw new BadInputException(e.message().in(Wording.NONE), e);
      }
    }
    return result;
  }

  /** Makes text ignore case. H2 goes by each value's type, whatever its column declares. */
  private static @Nullable Object[] asWords(@Nullable Object[] row, TileSet tiles) {
    return tiles.hasCaseTwins()
        ? row
        : Arrays.stream(row)
            .map(cell -> cell instanceof String text ? H2.ignoringCase(text) : cell)
            .toArray();
  }
}
