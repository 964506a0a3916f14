package dev.rackql.internal.store.copies;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.SpaceReclaimer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a database's earlier states. State 7 is {@code 7.mv.db}, with its note in {@code
 * 7.properties}, and in {@code 7.journal} any answers that were waiting. The database file is
 * written last and deleted first, so a state is complete if that file exists. Only a writer may add
 * one.
 */
public record KeptStates(Path folder, Path database) implements SpaceReclaimer {
  private static final String FILE = ".mv.db";
  private static final String NOTE = ".properties";
  private static final String JOURNAL = ".journal";

  /** The states that are being restored, and so must not be deleted to free space. */
  private static final Set<Path> RESERVED = ConcurrentHashMap.newKeySet();

  /** Lists the states, oldest first. */
  public List<KeptState> list() {
    return ids(FILE).mapToObj(this::read).flatMap(Optional::stream).toList();
  }

  private IntStream ids(String ending) {
    return Disk.namesIn(folder).stream()
        .filter(name -> name.endsWith(ending))
        .map(name -> name.substring(0, name.length() - ending.length()))
        .filter(id -> id.matches("[1-9][0-9]{0,8}"))
        .mapToInt(Integer::parseInt)
        .sorted();
  }

  private Optional<KeptState> read(int id) {
    var note = new Properties();
    try (InputStream in = Files.newInputStream(folder.resolve(id + NOTE))) {
      note.load(in);
      return Optional.of(KeptState.of(id, note));
    } catch (IOException | IllegalArgumentException | DateTimeException noteIsLost) {
      return withoutNote(id);
    }
  }

  private Optional<KeptState> withoutNote(int id) {
    try {
      var time = Files.getLastModifiedTime(fileOf(id)).toInstant().atZone(ZoneId.systemDefault());
      return Optional.of(KeptState.unknown(id, time.toOffsetDateTime(), ""));
    } catch (IOException givenUpMeanwhile) {
      return Optional.empty();
    }
  }

  public Path fileOf(KeptState state) {
    return fileOf(state.id());
  }

  public Path fileOf(int id) {
    return folder.resolve(id + FILE);
  }

  public int nextId() {
    return IntStream.concat(ids(FILE), ids(NOTE)).max().orElse(0) + 1;
  }

  /** Keeps the file as that state, with a journal unless that is empty. */
  public void keep(KeptState state, Path file, String journal) throws IOException {
    var note = new ByteArrayOutputStream();
    state.note().store(note, null);
    retryWhenFull(
        database.resolveSibling("."),
        journal.length(),
        () -> {
          Privacy.match(database, Privacy.createFolders(folder), Privacy.Audience.READERS);
          discard(state);
          write(state.id() + NOTE, note.toByteArray());
          return journal.isEmpty() || write(state.id() + JOURNAL, journal.getBytes(UTF_8));
        });
    Path part = folder.resolve("part");
    Disk.discard(part);
    Disk.rename(
        retryWhenFull(folder, Files.size(file), () -> Disk.linkOrCopy(file, part)), fileOf(state));
    Disk.syncFolderOf(part);
  }

  private boolean write(String name, byte[] bytes) throws IOException {
    Path file = Privacy.ensureFile(folder.resolve(name));
    Privacy.match(database, file, Privacy.Audience.READERS);
    Disk.retrying(() -> Files.write(file, bytes, WRITE, SYNC));
    return true;
  }

  public void discard(KeptState state) {
    discard(state.id());
  }

  private void discard(int id) {
    Disk.discard(fileOf(id));
    if (!Files.exists(fileOf(id))) {
      Stream.of(JOURNAL, NOTE).forEach(ending -> Disk.discard(folder.resolve(id + ending)));
    }
  }

  /** Deletes the states that are no longer needed. See {@link StatePruning}. */
  public void prune(@Nullable String lastChange, Instant now) {
    StatePruning.toDiscard(list(), lastChange, now).forEach(this::discard);
    // A writer that was killed leaves a note with no file.
    ids(NOTE).filter(id -> !Files.exists(fileOf(id))).forEach(this::discard);
  }

  /** Deletes the oldest state. */
  @Override
  public boolean free(long bytes) {
    List<KeptState> states =
        list().stream().filter(state -> !RESERVED.contains(fileOf(state))).toList();
    long atMost = states.stream().mapToLong(state -> fileOf(state).toFile().length()).sum();
    if (states.isEmpty() || folder.toFile().getUsableSpace() + atMost < bytes) {
      return false;
    }
    discard(states.get(0));
    return !Files.exists(fileOf(states.get(0)));
  }

  /** If the file is a state, protects it from {@link #free} until {@link #releaseAll}. */
  public void reserve(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    if (absolute.startsWith(folder)) {
      RESERVED.add(absolute);
    }
  }

  public void releaseAll() {
    RESERVED.removeIf(file -> file.startsWith(folder));
  }
}
