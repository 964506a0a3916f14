package dev.rackql.internal.store.lexicon;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Message;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/** The lexicons that a database holds. */
public record Catalog(List<Lexicon> lexicons) {
  /** Uses plain JDBC, as jOOQ takes longer to start than most of a user's SQL takes to run. */
  public static Catalog read(Connection connection) {
    List<Lexicon> lexicons = new ArrayList<>();
    try (Statement sql = connection.createStatement();
        ResultSet row = sql.executeQuery("select * from public.lexicons order by name")) {
      while (row.next()) {
        lexicons.add(
            new Lexicon(
                row.getString("name"),
                row.getInt("words"),
                row.getInt("definitions"),
                row.getString("tiles"),
                row.getInt("bonus"),
                row.getString("source"),
                row.getString("hash"),
                row.getInt("revision"),
                row.getBoolean("is_default")));
      }
    } catch (SQLException e) {
      throw new DataAccessException("Cannot read the lexicons", e);
    }
    return new Catalog(List.copyOf(lexicons));
  }

  public List<String> names() {
    return lexicons.stream().map(Lexicon::name).toList();
  }

  public Optional<Lexicon> find(String name) {
    return lexicons.stream().filter(lexicon -> lexicon.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The lexicon of that name, or the default one for null. */
  public Lexicon get(@Nullable String name) {
    if (name == null) {
      return lexicons.stream().filter(Lexicon::isDefault).findFirst().orElse(lexicons.get(0));
    }
    return find(name)
        .orElseThrow(
            () ->
                Choices.unknown(
                    "lexicon", name, names(), Message.of("[, or add it with `lexicon import`]")));
  }
}
