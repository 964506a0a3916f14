package dev.rackql.internal.games.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.games.stored.StoredReview;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Returns the bytes of a file: one game's record, its review as a page, or a zip of records. */
public record ExportGames(GameIds ids, Form form) implements Request<byte[]> {
  /** The kinds of file, each named after its extension. */
  public enum Form {
    GCG,
    HTML,
    ZIP;

    /** Returns nothing for any other name, such as that of a format of rows. */
    public static Optional<Form> named(String name) {
      String lower = name.toLowerCase(Locale.ROOT).replaceFirst("^htm$", "html");
      return Stream.of(values()).filter(form -> Choices.name(form).equals(lower)).findFirst();
    }
  }

  @Override
  public byte[] run(Scope scope) {
    return scope.read(this::export);
  }

  private byte[] export(Finder finder) {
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
    int id = games.get(0);
    if (form == Form.GCG) {
      return StoredGame.get(id, finder.table().publicSql()).gcg(finder).getBytes(UTF_8);
    }
    StoredReview review = StoredReview.read(id, finder);
    if (!review.isUpToDate()) {
      finder.caller().warn("game %s is still to be reviewed[, with `games review %s`].", id, id);
    }
    return new HtmlReview(review).write().getBytes(UTF_8);
  }

  private static byte[] zip(List<Integer> games, Finder finder) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var left = StoredGame.read(games, finder.table().publicSql()).iterator();
          left.hasNext(); ) {
        StoredGame game = left.next();
        zip.putNextEntry(new ZipEntry("game-" + game.id() + ".gcg"));
        zip.write(game.gcg(finder).getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
