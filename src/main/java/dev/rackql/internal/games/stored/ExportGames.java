package dev.rackql.internal.games.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Stored games as files: the record of one, its review as a page, or the records of many in a zip.
 */
public record ExportGames(GameIds ids, Form form) {
  /** Each is named as its extension is. */
  public enum Form {
    GCG,
    HTML,
    ZIP;

    /** Nothing for any other, such as a format of rows. */
    public static Optional<Form> named(String name) {
      String lower = name.toLowerCase(Locale.ROOT).replaceFirst("^htm$", "html");
      return Stream.of(values()).filter(form -> Choices.name(form).equals(lower)).findFirst();
    }
  }

  public byte[] bytes(Scope scope) {
    return scope.read(
        finder -> {
          List<Integer> games = ids.in(finder.table().publicSql());
          if (games.isEmpty()) {
            throw new BadInputException("No game is stored.");
          }
          if (form == Form.ZIP) {
            return zip(games, finder);
          }
          if (games.size() > 1) {
            throw BadInputException.of(
                "That is %s games, and the file holds one. Name one by its id[, or give {output} a"
                    + " .zip].",
                games.size());
          }
          StoredGame game = StoredGame.get(games.get(0), finder);
          return (form == Form.HTML ? HtmlReview.of(game, finder) : game.gcg(finder))
              .getBytes(UTF_8);
        });
  }

  private static byte[] zip(List<Integer> games, Finder finder) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (List<Integer> page : GameIds.pages(games).toList()) {
        for (StoredGame game : StoredGame.read(page, finder.table().publicSql())) {
          zip.putNextEntry(new ZipEntry("game-" + game.id() + ".gcg"));
          zip.write(game.gcg(finder).getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
