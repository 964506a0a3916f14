package dev.rackql.internal.store.copies;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.disk.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A copy of a checkout's own database, kept in the user's data folder. Git ignores the database, so
 * {@code git clean} deletes it, and so does deleting the clone.
 */
public record SpareCopy(Path folder, Path database) {
  private static final String ORIGIN = "origin.txt";

  /** Returns nothing unless the database is {@code db/rackql.mv.db} in a checkout. */
  public static Optional<SpareCopy> of(Path database, UserFolders user) {
    Path db = database.resolveSibling(".").normalize();
    if (!database.endsWith("db/rackql.mv.db")
        || !UserFolders.isInCheckout(db)
        || !Files.exists(db.resolveSibling("pom.xml"))) {
      return Optional.empty();
    }
    String digest = UUID.nameUUIDFromBytes(database.toString().getBytes(UTF_8)).toString();
    return Optional.of(
        new SpareCopy(user.data().resolve("checkouts").resolve(digest.substring(0, 13)), database));
  }

  public Path file() {
    return folder.resolve("rackql.mv.db");
  }

  public Path journal() {
    return folder.resolve("rackql.journal");
  }

  public boolean exists() {
    return Replacement.exists(file());
  }

  /** Call it after each write. */
  public void update() throws IOException {
    Path part = Privacy.createFolders(folder).resolve("part");
    if (!Files.exists(folder.resolve(ORIGIN))) {
      Files.writeString(folder.resolve(ORIGIN), database.toString());
    }
    Disk.discard(part);
    Replacement.put(Disk.linkOrCopy(database, part), file());
  }

  /** The copies of other checkouts' databases that are no longer where they were. */
  public List<SpareCopy> orphans() {
    List<SpareCopy> orphans = new ArrayList<>();
    for (String name : Disk.namesIn(requireNonNull(folder.getParent()))) {
      try {
        Path other = folder.resolveSibling(name);
        orphans.add(new SpareCopy(other, Path.of(Files.readString(other.resolve(ORIGIN)))));
      } catch (IOException notOne) {
        // Nothing was ever kept there.
      }
    }
    return orphans.stream().filter(copy -> copy.exists() && !Files.exists(copy.database)).toList();
  }
}
