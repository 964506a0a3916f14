package dev.rackql.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.Resources;
import dev.rackql.internal.web.http.Reply;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, from the jar. */
final class PageFiles {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
  private static final Pattern INCLUDE = Pattern.compile("<!-- include (\\S+) -->");

  private static final Pattern SCRIPT_OR_STYLE =
      Pattern.compile("(?<=(src|href)=\")(?=[\\w/]+\\.(js|css)\")");

  /**
   * Where the page asks for its scripts and styles, which a browser may keep. The name is new in
   * each run, so that nothing is left there by another release, or by another program on the same
   * port.
   */
  static final String CACHED_FOLDER = "/" + UUID.randomUUID() + "/";

  private PageFiles() {}

  /** The page, with each view's markup in the place of the comment that names its file. */
  static Reply index() {
    String page =
        INCLUDE
            .matcher(Resources.text("web/index.html"))
            .replaceAll(part -> Matcher.quoteReplacement(Resources.text("web/" + part.group(1))));
    return new Reply(
        "text/html; charset=utf-8",
        SCRIPT_OR_STYLE.matcher(page).replaceAll(CACHED_FOLDER).getBytes(UTF_8),
        null);
  }

  static Optional<Reply> named(String name) {
    if (name.equals("index.html")) {
      return Optional.of(index());
    }
    String type = TYPES.get(name.substring(name.indexOf('.') + 1));
    return Optional.of(name)
        .filter(each -> each.matches("([a-z]+/)?[a-z-]+\\.(css|js|svg)"))
        .flatMap(each -> Resources.bytes("web/" + each))
        .map(file -> new Reply(type + "; charset=utf-8", file, null));
  }
}
