package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.disk.Disk;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The start of standard input, as the launcher's dd copies it to a file. So none of it is lost if
 * the command must run again the plain way. When dd ends, it writes a report beside the file.
 */
record Spool(Path file) {
  /** dd stops after so many reads of so many bytes. resident.sh has the same numbers. */
  private static final int MOST_READS = 256;

  private static final int READ_BYTES = 65_536;

  private static final int PATIENCE_MILLIS = 100;
  private static final int LONGEST_PAUSE_MILLIS = 20;
  private static final Pattern READS = Pattern.compile("(\\d+)\\+(\\d+) ");

  /** Deletes the files of launchers that were killed. Any other has had its file for seconds. */
  static void discardOld(Path rooms) {
    long anHourAgo = System.currentTimeMillis() - TimeUnit.HOURS.toMillis(1);
    Disk.namesIn(rooms).stream()
        .filter(name -> name.startsWith("input-"))
        .map(rooms::resolve)
        .filter(file -> file.toFile().lastModified() < anHourAgo)
        .forEach(Disk::discard);
  }

  private Path report() {
    return Path.of(file + ".report");
  }

  /** Whatever dd read and could not write would be lost. */
  boolean hasRoom() {
    return file.resolveSibling(".").toFile().getUsableSpace() > 2L * MOST_READS * READ_BYTES;
  }

  void discard() {
    Disk.discard(file);
    Disk.discard(report());
  }

  /** Waits a moment, and returns whether the file then holds the whole input. */
  boolean endsSoon() throws IOException {
    for (int waited = 0; waited < PATIENCE_MILLIS; waited++) {
      Optional<String> ending =
          Files.exists(report()) ? endingIn(Files.readString(report())) : Optional.empty();
      if (ending.isPresent()) {
        Matcher reads = READS.matcher(ending.get());
        return reads.lookingAt()
            && Integer.parseInt(reads.group(1)) + Integer.parseInt(reads.group(2)) < MOST_READS;
      }
      pause(1);
    }
    return false;
  }

  /** The whole input: the file as dd fills it, and then the rest. This deletes the file. */
  InputStream thenRest(InputStream rest, long copierId) throws IOException {
    var start = new FileInputStream(file.toFile());
    var report = new FileInputStream(report().toFile());
    discard();
    Optional<ProcessHandle> copier = ProcessHandle.of(copierId).filter(Spool::isOurChild);
    // It would go on taking input that is meant for the next program.
    copier.ifPresent(dd -> Runtime.getRuntime().addShutdownHook(new Thread(dd::destroy)));
    return new InputStream() {
      private String reported = "";
      private boolean isCopied;

      @Override
      public int read() throws IOException {
        return awaitSource().read();
      }

      @Override
      public int read(byte[] into, int from, int length) throws IOException {
        return awaitSource().read(into, from, length);
      }

      @Override
      public int available() throws IOException {
        return source().available();
      }

      private InputStream awaitSource() throws IOException {
        for (int tries = 0; source() == start && start.available() == 0; tries++) {
          pause(Math.min(1 + tries / 50, LONGEST_PAUSE_MILLIS));
        }
        return source();
      }

      private InputStream source() throws IOException {
        if (!isCopied) {
          // Nothing here reaps it, so once it has ended it still exists, but with no command.
          boolean isCopying = copier.flatMap(dd -> dd.info().command()).isPresent();
          reported += new String(report.readAllBytes(), UTF_8);
          Optional<String> ending = endingIn(reported);
          isCopied = ending.isPresent();
          if (isCopied ? !READS.matcher(ending.get()).lookingAt() : !isCopying) {
            throw new IOException(reasonIn(ending.orElse("its copying was stopped")));
          }
        }
        return isCopied && start.available() == 0 ? rest : start;
      }
    };
  }

  private static boolean isOurChild(ProcessHandle process) {
    return process.parent().equals(Optional.of(ProcessHandle.current()));
  }

  /** The line with which dd ended: its count of reads, or an error. It may warn before that. */
  private static Optional<String> endingIn(String report) {
    String wholeLines = report.substring(0, report.lastIndexOf('\n') + 1);
    return wholeLines.lines().filter(line -> !line.contains("warning")).findFirst();
  }

  /** The system's own words in a complaint such as "cat: write error: Broken pipe". */
  static String reasonIn(String complaint) {
    return complaint.lines().findFirst().orElse("").replaceFirst(".*: ", "");
  }

  private static void pause(int millis) {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
  }
}
