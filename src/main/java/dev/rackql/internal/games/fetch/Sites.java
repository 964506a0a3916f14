package dev.rackql.internal.games.fetch;

import java.io.Serializable;
import java.util.Optional;
import java.util.function.Function;

/** The addresses of the sites, without a slash at the end. Tests and mirrors have their own. */
public record Sites(String woogles, String crossTables) implements Serializable {
  /** {@code variable} looks a name up in the environment. */
  public static Sites of(Function<String, Optional<String>> variable) {
    return new Sites(
        variable.apply("RACKQL_WOOGLES_URL").orElse("https://woogles.io").replaceFirst("/+$", ""),
        variable
            .apply("RACKQL_CROSS_TABLES_URL")
            .orElse("https://www.cross-tables.com")
            .replaceFirst("/+$", ""));
  }
}
