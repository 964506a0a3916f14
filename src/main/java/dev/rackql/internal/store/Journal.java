package dev.rackql.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.LockFile;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.store.copies.SpareCopy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A file of small changes, such as quiz answers, that wait beside the database for its next write,
 * because a write copies the whole file. Each change is a line with a checksum and its database's
 * id. A line with no line feed was never acknowledged, and is dropped. Lines of another database
 * stay until that one is put back.
 */
public final class Journal {
  /** Fewer lines than this are what one sitting leaves, and take little memory to apply. */
  static final int SHORT = 2000;

  private static final int SUM_CHARS = 8;
  private static final String ID_PREFIX = "@";

  private final DatabaseFiles files;
  private final Path file;
  private final Provenance owner;

  /** What a line is about. Each topic has its own reader, who sees no other's lines. */
  public enum Topic {
    /** Every line that names no other topic. */
    ANSWERS(""),
    GAMES("game\t");

    private final String prefix;

    Topic(String prefix) {
      this.prefix = prefix;
    }

    /** Picks this topic's lines, and takes its name off them. */
    List<String> among(List<String> lines) {
      return lines.stream()
          .filter(line -> this == (line.startsWith(GAMES.prefix) ? GAMES : ANSWERS))
          .map(line -> line.substring(prefix.length()))
          .toList();
    }
  }

  /** How far a reader has got. The last line read shows whether it is still the same journal. */
  public record Mark(long end, String line) {
    public static final Mark START = new Mark(0, "");
  }

  /**
   * The lines that were read, up to a mark.
   *
   * @param foreign the lines of other databases, as they are stored
   * @param damaged the lines that fail their checksum, as they are stored
   */
  public record Tail(List<String> lines, List<String> foreign, List<String> damaged, Mark mark) {
    static final Tail NONE = new Tail(List.of(), List.of(), List.of(), Mark.START);
  }

  Journal(DatabaseFiles files, Provenance owner) {
    this.files = files;
    this.file = files.journal();
    this.owner = owner;
  }

  public void append(Topic topic, String line) {
    append(List.of(topic.prefix + line));
  }

  /** Saves all of the lines to disk, or throws and saves none. None may hold a line feed. */
  public void append(List<String> lines) {
    byte[] bytes = stored(lines).getBytes(UTF_8);
    try {
      locked(
          () -> {
            files.states().retryWhenFull(files.folder(), bytes.length, () -> append(bytes, file));
            return alsoInSpare(spare -> append(bytes, spare));
          });
    } catch (IOException e) {
      throw new FailureException(
          "Cannot write %s: %s. This was not saved, but all before it was."
              .formatted(file, FailureException.reason(e)),
          e);
    }
  }

  /** The text of a journal file with just these lines. */
  String stored(List<String> lines) {
    var text = new StringBuilder();
    for (String line : lines) {
      String named = ID_PREFIX + owner.id() + "\t" + line;
      text.append(sum(named)).append(' ').append(named).append('\n');
    }
    return text.toString();
  }

  private boolean append(byte[] bytes, Path to) throws IOException {
    try (var out = Disk.retrying(() -> new RandomAccessFile(ensureFile(to).toFile(), "rw"))) {
      long end = endOfLastLine(out);
      try {
        out.setLength(end);
        out.seek(end);
        out.write(bytes);
        out.getFD().sync();
      } catch (IOException e) {
        out.setLength(end);
        throw e;
      }
      if (end == 0) {
        Disk.syncFolderOf(to);
      }
      return true;
    }
  }

  private static long endOfLastLine(RandomAccessFile in) throws IOException {
    long end = in.length();
    for (; end > 0; end--) {
      in.seek(end - 1);
      if (in.read() == '\n') {
        break;
      }
    }
    return end;
  }

  /** The answers after the mark, or all of them if a write has emptied the journal since. */
  public Tail after(Mark mark) {
    Tail all = read(mark);
    return new Tail(Topic.ANSWERS.among(all.lines), all.foreign, all.damaged, all.mark);
  }

  public long bytes() {
    return file.toFile().length();
  }

  public List<String> lines(Topic topic) {
    return topic.among(read(Mark.START).lines);
  }

  private Tail read(Mark mark) {
    try {
      byte[] known = mark.line.getBytes(ISO_8859_1);
      byte[] bytes = bytesFrom(mark.end - known.length);
      boolean isSame = Arrays.equals(known, Arrays.copyOf(bytes, known.length));
      return isSame ? parse(bytes, known.length, mark) : parse(bytesFrom(0), 0, Mark.START);
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + file, e);
    }
  }

  private byte[] bytesFrom(long start) throws IOException {
    try (var channel = Disk.retrying(() -> Files.newByteChannel(file))) {
      return Channels.newInputStream(channel.position(start)).readAllBytes();
    } catch (NoSuchFileException none) {
      return new byte[0];
    }
  }

  private Tail parse(byte[] bytes, int from, Mark mark) {
    List<String> lines = new ArrayList<>();
    List<String> foreign = new ArrayList<>();
    List<String> damaged = new ArrayList<>();
    String ours = ID_PREFIX + owner.id() + "\t";
    int last = 0;
    int start = from;
    for (int at = from; at < bytes.length; at++) {
      if (bytes[at] == '\n') {
        String stored = new String(bytes, start, at - start, UTF_8);
        String line = stored.substring(Math.min(stored.length(), SUM_CHARS + 1));
        if (!stored.startsWith(sum(line) + " ")) {
          damaged.add(stored);
        } else if (line.startsWith(ours)) {
          lines.add(line.substring(ours.length()));
        } else if (!line.startsWith(ID_PREFIX) && owner.takesUnnamedLines()) {
          lines.add(line);
        } else {
          foreign.add(stored);
        }
        last = start;
        start = at + 1;
      }
    }
    damaged.removeIf(String::isBlank);
    String lastLine = new String(bytes, last, start - last, ISO_8859_1);
    return new Tail(lines, foreign, damaged, new Mark(mark.end + start - from, lastLine));
  }

  private static String sum(String line) {
    var sum = new CRC32C();
    sum.update(line.getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  /** Reads under the lock, so as to see no line that a failing append may yet take back. */
  Tail readAll() {
    try {
      return Files.exists(file) ? locked(() -> read(Mark.START)) : Tail.NONE;
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + file, e);
    }
  }

  /** Removes what {@link #readAll} gave, now that the database has it. Later lines stay. */
  void drop(Tail applied, Messages messages) {
    try {
      if (!applied.damaged.isEmpty()) {
        Path aside = beside("-damaged");
        Files.write(ensureFile(aside), applied.damaged, APPEND, SYNC);
        messages.warn(
            "%s is damaged in %s of its lines, which are now in %s. All others were kept.",
            file, applied.damaged.size(), aside);
      }
      boolean isAllForeign =
          !applied.foreign.isEmpty() && applied.lines.isEmpty() && applied.damaged.isEmpty();
      if (!isAllForeign && Files.exists(file)) {
        locked(() -> keep(applied.foreign, bytesFrom(applied.mark.end)));
      }
    } catch (IOException e) {
      // The next write takes the same lines again, which changes nothing.
    }
  }

  private boolean keep(List<String> foreign, byte[] later) throws IOException {
    var kept = new ByteArrayOutputStream();
    foreign.forEach(line -> kept.writeBytes((line + "\n").getBytes(UTF_8)));
    kept.write(later, 0, (int) parse(later, 0, Mark.START).mark.end);
    replace(file, kept.toByteArray());
    return alsoInSpare(spare -> replace(spare, kept.toByteArray()));
  }

  private interface Change {
    void make(Path journal) throws IOException;
  }

  /** Makes the same change to the spare copy's journal, if any. Returns whether it did. */
  private boolean alsoInSpare(Change change) {
    Optional<SpareCopy> spare = files.spare().filter(SpareCopy::exists);
    try {
      if (spare.isPresent()) {
        change.make(spare.get().journal());
      }
      return spare.isPresent();
    } catch (IOException e) {
      // The main journal has the change, and the next write reports any lasting trouble.
      return false;
    }
  }

  private void replace(Path journal, byte[] bytes) throws IOException {
    Path next = Path.of(journal + "-next");
    try {
      if (bytes.length == 0) {
        Disk.retrying(() -> Files.deleteIfExists(journal));
      } else {
        Files.write(ensureFile(next), bytes, TRUNCATE_EXISTING, SYNC);
        Disk.rename(next, journal);
      }
      Disk.syncFolderOf(journal);
    } finally {
      Disk.discard(next);
    }
  }

  /** The journal has its own lock, so that a long import does not hold up a quiz answer. */
  private <T> T locked(Disk.Work<T> work) throws IOException {
    return new LockFile(beside("-lock"), files.file()).holding(() -> {}, work);
  }

  /** Creates the file if it is missing, and opens it to those who can read the database. */
  private Path ensureFile(Path path) throws IOException {
    Privacy.match(files.file(), Privacy.ensureFile(path), Privacy.Audience.READERS);
    return path;
  }

  private Path beside(String ending) {
    return Path.of(file + ending);
  }
}
