package dev.rackql.internal.web.http;

import dev.rackql.internal.app.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The server's routes, by name. One whose name starts with "page/" serves the page alone, and is no
 * part of the API.
 */
public final class Routes {
  private final List<Route> all = new ArrayList<>();

  /**
   * One route.
   *
   * @param isOpen whether this machine may ask it without the key
   */
  public record Route(String name, boolean isOpen, BiFunction<Params, Scope, Reply> answer) {
    public boolean isApi() {
      return !name.startsWith("page/");
    }

    public String path() {
      return (isApi() ? "/api/" : "/") + name;
    }
  }

  /** Adds a route that needs the server's key. */
  public Routes add(String name, BiFunction<Params, Scope, Reply> answer) {
    all.add(new Route(name, false, answer));
    return this;
  }

  /**
   * Adds a route on words or positions, which shows nothing of the user's own and so needs no key.
   */
  public Routes addOpen(String name, BiFunction<Params, Scope, Reply> answer) {
    all.add(new Route(name, true, answer));
    return this;
  }

  /**
   * The same scope, with the words by which Settings and the database's history will know a change.
   */
  public static Scope forChange(String change, Scope scope) {
    return new Scope(
        scope.database(), scope.lexicon(), scope.caller(), "the page: " + change, scope.clock());
  }

  public List<Route> all() {
    return List.copyOf(all);
  }
}
