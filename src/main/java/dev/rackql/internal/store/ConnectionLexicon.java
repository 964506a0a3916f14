package dev.rackql.internal.store;

import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.H2Version;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Jooq;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import java.lang.ref.WeakReference;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The lexicon that an SQL function works on: the first on its connection's search path. */
public final class ConnectionLexicon {
  /** A function may be called once a row, so it must not read the tile set each time. */
  private static final Map<Object, Known> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

  private record Known(@Nullable String schema, WeakReference<WordTable> table) {}

  private ConnectionLexicon() {}

  public static WordTable of(Connection connection) throws SQLException {
    H2Version.check();
    String schema = H2.firstOnPath(connection);
    Object session = H2.sessionKey(connection);
    Known known = KNOWN.get(session);
    WordTable table =
        known != null && Objects.equals(known.schema(), schema) ? known.table().get() : null;
    if (table == null) {
      table = H2.outsideViewParsing(connection, () -> read(connection, schema));
      // The reference is weak because the table holds the connection, which holds the key.
      KNOWN.put(session, new Known(schema, new WeakReference<>(table)));
    }
    return table;
  }

  private static WordTable read(Connection connection, @Nullable String schema) {
    Catalog catalog = Catalog.read(connection);
    Lexicon lexicon = catalog.find(String.valueOf(schema)).orElseGet(() -> catalog.get(null));
    DSLContext sql = Jooq.on(connection, lexicon.name());
    sql.connection(same -> OpeningChecks.refuseIfOld(connection, lexicon));
    return new WordTable(lexicon, sql);
  }
}
