package dev.rackql.internal.disk;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/**
 * Keeps our files private, unless the user has widened the database's permissions. On a file system
 * with no permissions, such as a memory stick's, nothing here has an effect.
 */
public final class Privacy {
  private static final boolean IS_POSIX = !Disk.IS_WINDOWS;
  private static final String FILE = "rw-------";
  private static final String FOLDER = "rwx------";

  /** Which of a database's users need one of the files that serve it. */
  public enum Audience {
    READERS,
    /** Whoever can read a lock file can lock it and hold others up, so it is only for writers. */
    WRITERS
  }

  private Privacy() {}

  /** Makes an empty file, which is the user's alone from the start. */
  public static Path createFile(Path file) throws IOException {
    return restrictAcl(Files.createFile(file, attributes(FILE)));
  }

  /** Makes a private, empty file, unless the file exists already. */
  public static Path ensureFile(Path file) throws IOException {
    try {
      return Files.exists(file) ? file : createFile(file);
    } catch (FileAlreadyExistsException madeMeanwhile) {
      return file;
    }
  }

  /** Makes the folder and those above it, as far as they are missing. */
  public static Path createFolders(Path folder) throws IOException {
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, attributes(FOLDER));
  }

  private static FileAttribute<?>[] attributes(String permissions) {
    return IS_POSIX
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }

  /** On Windows, private means open to those who can open the user's own folder. */
  private static Path restrictAcl(Path file) {
    if (!IS_POSIX) {
      copyAcl(Path.of(UserFolders.accountHome()), file);
    }
    return file;
  }

  private static void copyAcl(Path from, Path to) {
    var model = Files.getFileAttributeView(from, AclFileAttributeView.class);
    var view = Files.getFileAttributeView(to, AclFileAttributeView.class);
    attempt(
        () -> {
          List<AclEntry> before = view.getAcl();
          List<AclEntry> wanted =
              model.getAcl().stream()
                  .filter(entry -> !entry.flags().contains(AclEntryFlag.INHERIT_ONLY))
                  .map(entry -> AclEntry.newBuilder(entry).setFlags().build())
                  .toList();
          if (!wanted.isEmpty()) {
            view.setAcl(wanted);
          }
          // A server may not know this computer's accounts.
          if (!Files.isReadable(to) || !Files.isWritable(to)) {
            view.setAcl(before);
          }
        });
  }

  /** Gives a new file the owner and permissions of the one that it replaces, if that exists. */
  public static void inherit(Path old, Path file) {
    if (!IS_POSIX) {
      copyAcl(old, file);
      return;
    }
    attempt(
        () -> {
          PosixFileAttributes model = posix(old);
          Files.setPosixFilePermissions(file, model.permissions());
          handOver(file, model);
        });
  }

  /** Opens a file or folder that serves a database to the same users as the database itself. */
  public static void match(Path database, Path helper, Audience audience) {
    if (!IS_POSIX || !Files.exists(database) || Files.isSymbolicLink(helper)) {
      return;
    }
    attempt(
        () -> {
          PosixFileAttributes model = posix(database);
          Set<PosixFilePermission> folder = posix(database.resolveSibling(".")).permissions();
          PosixFileAttributes present = posix(helper);
          String onlyReads = audience == Audience.READERS ? "r-x" : "---";
          String group = folder.contains(GROUP_WRITE) ? "rwx" : onlyReads;
          String others = folder.contains(OTHERS_WRITE) ? "rwx" : onlyReads;
          String wanted =
              "rwx"
                  + (model.permissions().contains(GROUP_READ) ? group : "---")
                  + (model.permissions().contains(OTHERS_READ) ? others : "---");
          var permissions =
              PosixFilePermissions.fromString(
                  present.isDirectory() ? wanted : wanted.replace('x', '-'));
          if (!permissions.equals(present.permissions())) {
            Files.setPosixFilePermissions(helper, permissions);
          }
          handOver(helper, model);
        });
  }

  /** Copies the owner and group, so that root leaves no file that the user cannot open. */
  private static void handOver(Path file, PosixFileAttributes model) throws IOException {
    var view =
        Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    PosixFileAttributes present = view.readAttributes();
    if (!present.group().equals(model.group())) {
      attempt(() -> view.setGroup(model.group()));
    }
    if (!present.owner().equals(model.owner())) {
      view.setOwner(model.owner());
    }
  }

  /** Makes the file its owner's alone if everyone can read it, as is the system's default. */
  public static void closeIfOpenToAll(Path file) {
    restrictAcl(file);
    attempt(
        () -> {
          if (IS_POSIX && posix(file).permissions().contains(OTHERS_READ)) {
            Set<PosixFilePermission> permissions = posix(file).permissions();
            permissions.retainAll(PosixFilePermissions.fromString(FILE));
            Files.setPosixFilePermissions(file, permissions);
          }
        });
  }

  /** Whether its permissions keep every other user out, as far as they can be told. */
  public static boolean isPrivate(Path file) throws IOException {
    return !IS_POSIX
        || PosixFilePermissions.fromString(FOLDER).containsAll(posix(file).permissions());
  }

  /** Does nothing on Windows, where a read-only file cannot be replaced. */
  public static void makeReadOnly(Path file) {
    if (IS_POSIX) {
      file.toFile().setReadOnly();
    }
  }

  private static PosixFileAttributes posix(Path file) throws IOException {
    return Files.readAttributes(file, PosixFileAttributes.class);
  }

  private static void attempt(Disk.Action change) {
    try {
      change.run();
    } catch (IOException notOursToChange) {
      // The file is another user's, or its file system has no such thing. It stays as it was made.
    }
  }
}
