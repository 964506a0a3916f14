package dev.rackql.internal.web;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Message;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.SearchOption;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request's parameters, from its URL or its form. One that no route asks for is refused. */
final class Params {
  private final Map<String, List<String>> unread = new LinkedHashMap<>();
  private final List<String> options = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();
  private final Audience audience;

  Params(Context request) {
    audience = Audience.of(request);
    Stream.of(request.queryParamMap(), request.formParamMap())
        .forEach(
            given ->
                given.forEach(
                    (name, values) ->
                        unread
                            .computeIfAbsent(name, key -> new ArrayList<>())
                            .addAll(values.isEmpty() ? List.of("") : values)));
    unread.remove("");
  }

  /** The values of something that is no option of the command line. */
  List<String> arguments(String name) {
    offered.add(name);
    return requireNonNullElse(unread.remove(name), List.of());
  }

  @Nullable String argument(String name) {
    return arguments(name).stream().reduce((earlier, later) -> later).orElse(null);
  }

  String required(String name) {
    String value = argument(name);
    if (value == null) {
      throw BadInputException.of("%s is missing.", Message.field(name));
    }
    return value;
  }

  @Nullable String text(String name) {
    String value = argument(name);
    if (value != null) {
      options.add("--" + name + "=" + value);
    }
    return value;
  }

  boolean flag(String name) {
    String value = argument(name);
    boolean on = value != null && Choices.isOn(name, value);
    if (on) {
      options.add("--" + name);
    }
    return on;
  }

  @Nullable Integer integer(String name) {
    return number(name, Integer::valueOf);
  }

  <T> @Nullable T number(String name, Function<String, T> parse) {
    String value = text(name);
    try {
      return value == null ? null : parse.apply(value);
    } catch (NumberFormatException e) {
      throw BadInputException.of(
          "%s takes a number, not %s.", Message.field(name), quote(String.valueOf(value)));
    }
  }

  /** From any of the options but those that name a file. */
  Search search(List<SearchOption> offers) {
    return Search.of(
        offers,
        option -> {
          List<String> given =
              option instanceof Filter filter && filter.readsFile()
                  ? List.of()
                  : arguments(option.field());
          given.forEach(
              value ->
                  options.add(
                      "--"
                          + option.field()
                          + (value.isEmpty() && option.label().isEmpty() ? "" : "=" + value)));
          return given;
        });
  }

  /** The options that have been read, as the command line takes them. */
  List<String> options() {
    return List.copyOf(options);
  }

  /** Call it once all are read, and before any work. */
  void finish() {
    unread.keySet().stream()
        .findFirst()
        .ifPresent(
            name -> {
              throw BadInputException.of("There is no parameter %s.", quote(name));
            });
  }

  /** In the words of whoever sent them. */
  String say(Message message) {
    return audience.say(message, offered);
  }
}
