package dev.rackql.internal.web;

import dev.rackql.internal.Message;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Set;

/** Who sent a request, and so what its fields are called in the answer. */
enum Audience {
  /** A person at the page, who sees boxes and menus. */
  PAGE,
  /** A script, which sends parameters. */
  SCRIPT;

  private static final Map<String, String> CONTROLS =
      Map.of(
          "rack", "the Rack box",
          "anagram", "'Use every tile'",
          "lexicon", "the Lexicon menu",
          "board", "the Board menu");

  static Audience of(Context request) {
    return request.header("Rackql-Page") != null ? PAGE : SCRIPT;
  }

  String say(Message message, Set<String> parameters) {
    return message
        .in(field -> parameters.contains(field) ? call(field) : null)
        .replaceFirst("^the ", "The ");
  }

  private String call(String field) {
    if (this == SCRIPT) {
      return "the parameter '" + field + "'";
    }
    return CONTROLS.getOrDefault(field, "the '" + field.replace('-', ' ') + "' box");
  }
}
