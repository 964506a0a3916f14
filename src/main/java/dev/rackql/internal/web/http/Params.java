package dev.rackql.internal.web.http;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Message;
import dev.rackql.internal.Wording;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.FindOption;
import dev.rackql.internal.query.Search;
import io.javalin.http.Context;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's parameters, from its URL or its form. One that no route asks for is refused. */
public final class Params {
  private final Map<String, List<String>> given = new LinkedHashMap<>();
  private final Set<String> offered = new HashSet<>(Set.of(""));

  private final boolean isFromPage;
  private final boolean hasKey;
  private final Context request;

  public Params(Context request, ServerKey key) {
    this.request = request;
    hasKey = key.isIn(request.header("Authorization"));
    isFromPage = request.header("Rackql-Page") != null;
    Map<String, List<String>> form =
        "application/octet-stream".equals(request.contentType())
            ? Map.of()
            : request.formParamMap();
    for (var source : List.of(request.queryParamMap(), form)) {
      source.forEach(
          (name, values) ->
              given
                  .computeIfAbsent(name, unused -> new ArrayList<>())
                  .addAll(values.isEmpty() ? List.of("") : values));
    }
  }

  /**
   * Whether the request has the page's own header, which no link, form or script of another site
   * can send.
   */
  public boolean isFromPage() {
    return isFromPage;
  }

  /** The browser's time zone, since a process keeps the one that it started in. */
  public ZoneId zone() {
    String name = isFromPage ? text("zone") : null;
    return name != null && ZoneId.getAvailableZoneIds().contains(name)
        ? ZoneId.of(name)
        : ZoneId.systemDefault();
  }

  public Wording wording() {
    return new RequestWording(this);
  }

  public boolean isAtLocalhost() {
    return Guard.isAtLocalhost(request);
  }

  /** The bytes of a request that carries a piece of a file in the place of a form. */
  byte[] body() {
    return request.bodyAsBytes();
  }

  public boolean hasKey() {
    return hasKey;
  }

  /** Call it before anything of the user's own is read or changed. */
  public void requireKey() {
    if (!hasKey) {
      throw new ServerKey.MissingException();
    }
  }

  public boolean offers(String name) {
    return offered.contains(name);
  }

  public List<String> all(String name) {
    offered.add(name);
    return given.getOrDefault(name, List.of());
  }

  public @Nullable String text(String name) {
    return all(name).stream().reduce((earlier, later) -> later).orElse(null);
  }

  public String required(String name) {
    String value = text(name);
    if (value == null) {
      throw BadInputException.of("%s is missing.", Message.field(name));
    }
    return value;
  }

  public long requiredNumber(String name) {
    required(name);
    return requireNonNull(number(name, Long::valueOf));
  }

  public boolean flag(String name) {
    String value = text(name);
    return value != null && Choices.isOn(name, value);
  }

  public @Nullable Integer integer(String name) {
    return number(name, Integer::valueOf);
  }

  public <T> @Nullable T number(String name, Function<String, T> parse) {
    String value = text(name);
    try {
      return value == null ? null : parse.apply(value);
    } catch (NumberFormatException e) {
      throw BadInputException.of(
          "%s takes a number, not %s.", Message.field(name), quote(required(name)));
    }
  }

  /**
   * Reads a search from these options. Those that would name a file on the server are not offered.
   */
  public Search search(List<FindOption> options) {
    Search search =
        Search.of(
            options,
            option ->
                option instanceof Filter filter && filter.readsFile()
                    ? List.of()
                    : all(option.field()));
    if (search.has(Filter.WHERE)) {
      requireKey();
    }
    return search;
  }

  public Shape shape() {
    return Shape.of(
        Format.named(requireNonNullElse(text("format"), "json")),
        text("columns"),
        number("limit", Long::valueOf));
  }

  /** As {@link #finish}, for a request that changes what the user has stored. */
  public void finishChange() {
    requireKey();
    if (!isFromPage) {
      throw new BadInputException("Only rackql's own page can change what is stored.");
    }
    finish();
  }

  /** Refuses any parameter that the route has not asked for. Call it before doing any work. */
  public void finish() {
    for (String name : given.keySet()) {
      if (!offers(name)) {
        throw BadInputException.of("There is no parameter %s.", quote(name));
      }
    }
  }
}
