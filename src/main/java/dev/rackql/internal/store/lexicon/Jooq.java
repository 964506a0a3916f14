package dev.rackql.internal.store.lexicon;

import java.sql.Connection;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.conf.MappedSchema;
import org.jooq.conf.RenderMapping;
import org.jooq.conf.RenderNameCase;
import org.jooq.conf.RenderQuotedNames;
import org.jooq.conf.RenderTable;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;

/** How jOOQ writes our SQL: in lower case and without quotes, as a person would. */
public final class Jooq {
  private Jooq() {}

  /** Sends the generated tables, which have no schema of their own, to the one given. */
  public static Settings settings(String schema) {
    return new Settings()
        .withRenderMapping(
            new RenderMapping().withSchemata(new MappedSchema().withInput("").withOutput(schema)))
        .withRenderQuotedNames(RenderQuotedNames.NEVER)
        .withRenderNameCase(RenderNameCase.LOWER)
        .withNamePathSeparator("_")
        .withRenderTable(RenderTable.WHEN_AMBIGUOUS_COLUMNS)
        .withExecuteLogging(false)
        .withFetchWarnings(false);
  }

  public static DSLContext on(Connection connection, String schema) {
    return DSL.using(connection, SQLDialect.H2, settings(schema));
  }
}
