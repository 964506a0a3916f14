package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.usersql.Parameters;
import dev.rackql.internal.store.usersql.UserSql;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.WebLimits;
import dev.rackql.internal.words.SqlRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The routes on a user's SQL. The rows that the page shows are kept for a while, so that a download
 * has the same rows even if running the query again would give others.
 */
final class SqlRoutes {
  private static final int RESULTS_KEPT = 20;

  private final Sandbox sandbox;

  /** The oldest first. */
  private final Map<String, KeptRows> kept = new LinkedHashMap<>();

  /**
   * A result as the page shows it. Cells are text, or null, in arrays, as JavaScript would round
   * long numbers, and reorder keys that are numbers.
   *
   * @param kept the name under which the rows can be downloaded, or empty if these are not all of
   *     them
   */
  private record Shown(List<Heading> columns, List<List<@Nullable String>> rows, String kept) {}

  private record Heading(String name, boolean numeric) {}

  SqlRoutes(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  void addTo(Routes routes) {
    routes.add("sql", this::run).add("page/sql", this::show).add("page/sql-file", this::file);
  }

  Reply run(Params params, Scope scope) {
    Shape shape = params.shape();
    long limit = Math.min(WebLimits.ROWS + 1, requireNonNullElse(shape.limit(), Rows.NO_LIMIT));
    return sandbox.run(new Tasks.Show(request(params, limit, scope), shape), scope);
  }

  private static SqlRequest request(Params params, long limit, Scope scope) {
    String query = params.required("query");
    double longest = (double) WebLimits.QUERY_TIME.toSeconds();
    double timeout =
        Math.min(longest, requireNonNullElse(params.number("timeout", Double::valueOf), longest));
    Parameters values = Parameters.parse(params.all("param"));
    params.finish();
    if (UserSql.split(query).size() > 1) {
      throw new BadInputException("Send one statement at a time.");
    }
    return new SqlRequest(query, values, false, timeout, limit).warningOfUnused(scope.caller());
  }

  Reply show(Params params, Scope scope) {
    KeptRows result =
        sandbox.run(new Tasks.Keep(request(params, WebLimits.SHOWN_ROWS + 1, scope)), scope);
    boolean isWhole = result.rows().size() <= WebLimits.SHOWN_ROWS;
    return Reply.json(
        new Shown(
            result.columns().stream()
                .map(column -> new Heading(column.name(), column.isNumeric()))
                .toList(),
            result.rows().stream().limit(WebLimits.SHOWN_ROWS).map(SqlRoutes::texts).toList(),
            isWhole ? keep(result) : ""));
  }

  private static List<@Nullable String> texts(List<?> cells) {
    return cells.stream().map(cell -> cell == null ? null : Cells.text(cell)).toList();
  }

  Reply file(Params params, Scope unused) {
    KeptRows result = find(params.required("kept"));
    Format format = params.shape().format();
    params.finish();
    return Reply.of(format, result);
  }

  private synchronized String keep(KeptRows result) {
    while (kept.size() >= RESULTS_KEPT
        || kept.values().stream().mapToLong(KeptRows::chars).sum() + result.chars()
            > WebLimits.RESPONSE_BYTES) {
      kept.remove(kept.keySet().iterator().next());
    }
    String name = UUID.randomUUID().toString();
    kept.put(name, result);
    return name;
  }

  private synchronized KeptRows find(String name) {
    KeptRows result = kept.get(name);
    if (result == null) {
      throw new BadInputException("The server no longer has these rows. Run the query again.");
    }
    return result;
  }
}
