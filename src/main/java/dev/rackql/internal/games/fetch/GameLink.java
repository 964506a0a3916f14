package dev.rackql.internal.games.fetch;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.io.Serializable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something on the web that holds games, as a user names it.
 *
 * @param name a game's id, or a player's nickname
 */
public record GameLink(Kind kind, String name) implements Serializable {
  private static final String WOOGLES = "(?i)(?:https?://)?(?:www\\.)?woogles\\.io/";
  private static final String CROSS_TABLES = "(?i)(?:https?://)?(?:www\\.)?cross-tables\\.com/";
  private static final String QUERY = "/?(?:[?#].*)?";

  /** What a link leads to. */
  public enum Kind {
    WOOGLES_GAME(WOOGLES + "(?:game|anno|embed/game)/([\\w-]{1,64})" + QUERY),
    WOOGLES_PLAYER("(?i)(?:woogles:\\s*|" + WOOGLES + "profile/)([\\w.-]{1,100})" + QUERY),
    CROSS_TABLES_GAME(
        CROSS_TABLES
            + "(?:annotated\\.php\\?(?:.*&)?u=|annotated/selfgcg/\\d+/anno)(\\d{1,9})(?:\\.gcg)?(?:[&#].*)?");

    private final String form;

    Kind(String form) {
      this.form = form;
    }
  }

  /** It is empty for anything that does not name one of the sites, such as a file. */
  public static Optional<GameLink> parse(String typed) {
    String text = typed.strip();
    for (Kind kind : Kind.values()) {
      Matcher parts = Pattern.compile(kind.form).matcher(text);
      if (parts.matches()) {
        return Optional.of(new GameLink(kind, parts.group(1)));
      }
    }
    if (text.matches("(?i)woogles:.*|" + WOOGLES + ".*")) {
      throw unknown(text);
    }
    return Optional.empty();
  }

  public static BadInputException unknown(String typed) {
    return BadInputException.of(
        "%s names no game and no player. Give a game's link from Woogles or cross-tables, or"
            + " woogles:NICK.",
        quote(typed));
  }
}
