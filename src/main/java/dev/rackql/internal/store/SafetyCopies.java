package dev.rackql.internal.store;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.store.copies.KeptStates;
import dev.rackql.internal.store.copies.SpareCopy;
import dev.rackql.internal.store.h2.FileChecksum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The copies that are made around one write: a kept state before it, and the spare after it. */
final class SafetyCopies {
  private static final int COMMAND_CHARS = 200;

  private final DatabaseFiles files;
  private final KeptStates states;
  private final Messages messages;
  private final OffsetDateTime now =
      OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
  private @Nullable KeptState kept;

  /**
   * What is known of the file that a write replaces.
   *
   * @param journal the journal lines that belong to that file, but are not yet in its tables
   */
  record ReplacedFile(
      @Nullable Provenance provenance, @Nullable DataCounts holdings, String journal) {
    static final ReplacedFile UNREADABLE = new ReplacedFile(null, null, "");
  }

  SafetyCopies(DatabaseFiles files, Messages messages) {
    this.files = files;
    this.states = files.states();
    this.messages = messages;
  }

  /**
   * Keeps the present file as a state, if an undo may need it or none has been kept today.
   *
   * @param change the name of the write, if it can be undone
   * @param mustKeep whether the write must fail if the file cannot be kept
   */
  void beforeReplacing(
      ReplacedFile old, String command, @Nullable String change, boolean mustKeep) {
    Provenance provenance = old.provenance;
    boolean isUntouched = provenance != null && provenance.isUntouched();
    try {
      keepSpareIfOther();
      if (Files.exists(files.file()) && (mustKeep || isUntouched || isFirstToday())) {
        String line =
            command.length() > COMMAND_CHARS
                ? command.substring(0, COMMAND_CHARS) + "..."
                : command;
        kept =
            new KeptState(
                states.nextId(),
                now,
                line,
                old.holdings,
                change,
                provenance == null ? null : provenance.lastChange(),
                isUntouched);
        states.keep(kept, files.file(), old.journal);
      }
    } catch (IOException e) {
      String trouble =
          "the present state cannot be kept in %s (%s)"
              .formatted(states.folder(), FailureException.reason(e));
      if (mustKeep) {
        throw new FailureException(trouble);
      }
      messages.warn("%s.", trouble);
    }
  }

  private boolean isFirstToday() {
    return states.list().stream()
        .map(state -> state.keptAt().withOffsetSameInstant(now.getOffset()).toLocalDate())
        .noneMatch(now.toLocalDate()::equals);
  }

  /** If someone swapped the database for another, the spare may be all that is left of it. */
  private void keepSpareIfOther() throws IOException {
    Optional<Path> spare = files.spare().filter(SpareCopy::exists).map(SpareCopy::file);
    if (spare.isPresent()
        && (!Files.exists(files.file())
            || FileChecksum.number(spare.get()) != FileChecksum.number(files.file()))) {
      String before = "the file was replaced by another program";
      states.keep(KeptState.unknown(states.nextId(), now, before), spare.get(), "");
    }
  }

  /** Whether a readable file was kept, so that an undo can go back to it. */
  boolean hasKept() {
    return kept != null && kept.holdings() != null;
  }

  /** The write has failed, so the state that was kept is still the present one. */
  void cancel() {
    if (kept != null) {
      states.discard(kept);
    }
  }

  /** Prunes the states and updates the spare. An undo would now take back {@code lastChange}. */
  void afterReplacing(@Nullable String lastChange) {
    if (kept != null) {
      states.prune(lastChange, now.toInstant());
    }
    files.spare().ifPresent(this::update);
    new ChecksumNote(files.file()).noteGood();
  }

  /** Keeps no state of the old file, because an upgrade makes its own backup. */
  void aroundUpgrade(Runnable upgrade) {
    try {
      keepSpareIfOther();
    } catch (IOException e) {
      throw FailureException.of("Cannot keep a copy in " + states.folder(), e);
    }
    upgrade.run();
    files.spare().ifPresent(this::update);
  }

  private void update(SpareCopy spare) {
    try {
      spare.update();
    } catch (IOException e) {
      messages.warn(
          "no spare copy can be kept in %s (%s), so 'git clean' would delete your only one.",
          spare.folder(), FailureException.reason(e));
    }
  }
}
