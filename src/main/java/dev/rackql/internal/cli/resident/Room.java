package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.cli.core.Installation;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.FileStamp;
import dev.rackql.internal.disk.Privacy;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * A resident's private folder, in which launchers reach it through two named pipes. Each resident
 * makes a new one, so nothing that an earlier one left can be taken for its own.
 */
final class Room {
  private final FileChannel tenancy;
  private final Path folder;
  private final String stamps = stamps();
  private final InputStream calls;
  private final OutputStream replies;

  private Room(FileChannel tenancy, Path folder) throws IOException, InterruptedException {
    this.tenancy = tenancy;
    this.folder = folder;
    new ProcessBuilder("mkfifo", "-m", "600", "calls", "replies")
        .directory(folder.toFile())
        .start()
        .waitFor();
    // Opening a pipe both ways does not wait for the other end. Replies are then left open for
    // writing alone, so that a write fails once the launcher has gone.
    calls = new BufferedInputStream(new FileInputStream(bothWays("calls").getFD()));
    try (var unused = bothWays("replies")) {
      replies = new FileOutputStream(file("replies").toFile());
    }
  }

  /** Makes a room, unless this copy of rackql has a resident already. */
  static Optional<Room> take(Path rooms) throws IOException, InterruptedException {
    FileChannel tenancy = tenancy(rooms);
    if (tenancy.tryLock() == null || !Privacy.isPrivate(rooms)) {
      return Optional.empty();
    }
    Disk.discardAllLike(rooms.resolve(name() + "-"));
    Spool.discardOld(rooms);
    return Optional.of(new Room(tenancy, Files.createTempDirectory(rooms, name() + "-")));
  }

  static boolean isVacant(Path rooms) throws IOException {
    try (FileChannel tenancy = tenancy(rooms)) {
      return tenancy.tryLock() != null && Privacy.isPrivate(rooms);
    }
  }

  /** The resident locks this file, and the system unlocks it however the resident ends. */
  private static FileChannel tenancy(Path rooms) throws IOException {
    Path file = Privacy.createFolders(rooms).resolve(name() + ".lock");
    return FileChannel.open(Privacy.ensureFile(file), WRITE);
  }

  private static String name() {
    return UUID.nameUUIDFromBytes(Installation.code().toString().getBytes(UTF_8)).toString();
  }

  private static Path java(String file) {
    return Path.of(System.getProperty("java.home"), file);
  }

  /** The files that Java reads once, and that a new process would read again. */
  private static String stamps() {
    return Stream.of(
            Installation.code(),
            java("lib/modules"),
            Path.of("/etc/localtime"),
            Path.of("/etc/timezone"))
        .map(FileStamp::of)
        .toList()
        .toString();
  }

  private RandomAccessFile bothWays(String pipe) throws IOException {
    if (!Files.exists(file(pipe))) {
      throw new IOException("There are no named pipes in " + folder);
    }
    return new RandomAccessFile(file(pipe).toFile(), "rw");
  }

  /** Lets launchers in. They know their own resident by what these links lead to. */
  void open() throws IOException {
    Files.createSymbolicLink(file("process"), Path.of("/proc/" + ProcessHandle.current().pid()));
    Files.createSymbolicLink(file("java"), java("bin/java"));
    Files.createSymbolicLink(file("code"), Installation.code());
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  InputStream calls() {
    return calls;
  }

  OutputStream replies() {
    return replies;
  }

  /** Whether a launcher has taken its turn, and not yet given it up. */
  boolean isClaimed() {
    return Files.exists(file("claim"));
  }

  /** False once the room has been deleted, or rackql, Java or the time zone has been changed. */
  boolean isCurrent() {
    return Files.isDirectory(folder) && stamps.equals(stamps());
  }

  /** Ends the process. A launcher that is waiting sees its pipe close, and goes the plain way. */
  void leave() {
    IOUtils.closeQuietly(replies, tenancy);
    Disk.discard(folder);
    Runtime.getRuntime().halt(0);
  }
}
