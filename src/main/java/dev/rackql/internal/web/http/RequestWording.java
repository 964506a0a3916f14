package dev.rackql.internal.web.http;

import dev.rackql.internal.Message;
import dev.rackql.internal.Wording;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names fields and commands for the sender of a request. */
record RequestWording(Params params) implements Wording {
  private static final Map<String, String> CONTROLS =
      Map.of(
          "rack",
          "the Rack box",
          "anagram",
          "'Use every tile'",
          "phrase",
          "'Phrases'",
          "common",
          "'Common words'",
          "sort",
          "the order",
          "lexicon",
          "the Lexicon menu",
          "param",
          "a comment: -- param");

  private static final Map<String, String> BUTTONS =
      Map.of(
          "games review",
          "the Review button",
          "study add",
          "'Add cards'",
          "lexicon import",
          "'Add a word list' in Settings",
          "lexicon define",
          "Settings",
          "lexicon use",
          "'Make default'",
          "study move",
          "'Move cards'",
          "study remove",
          "'Remove' in Study",
          "data restore",
          "'Restore' in Settings",
          "data history",
          "Settings");

  /** A script sends parameters, and a person at the page sees boxes. */
  @Override
  public @Nullable String of(String field) {
    // A box that takes yes or no stands for both of the command line's options.
    if (params.isFromPage() && field.startsWith("no-")) {
      return of(field.substring("no-".length()));
    }
    if (!params.offers(field)) {
      return null;
    }
    return params.isFromPage()
        ? CONTROLS.getOrDefault(field, "the '" + field.replace('-', ' ') + "' box")
        : "the parameter '" + field + "'";
  }

  @Override
  public @Nullable String command(Message line) {
    if (!params.isFromPage()) {
      return null;
    }
    boolean isImporting = params.offers("layout") && line.commandName().equals("lexicon import");
    return isImporting ? "'Correct a guess'" : BUTTONS.get(line.commandName());
  }
}
