package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Message;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.WordList;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings a file of an earlier release up to date, by rebuilding its lexicons. It is one write, so a
 * kill at any point leaves the old file in place.
 */
final class Upgrade {
  private final Storage storage;
  private final List<WriteHook> hooks;
  private final Caller caller;
  private final Snapshot old;
  private int formerVersion;
  private @Nullable UserObjects objects;
  private List<Message> warnings = List.of();
  private Optional<Path> backup = Optional.empty();

  private Upgrade(Storage storage, List<WriteHook> hooks, Caller caller, Snapshot old) {
    this.storage = storage;
    this.hooks = hooks;
    this.caller = caller;
    this.old = old;
  }

  /** Call it while no other writer can. */
  static void run(Storage storage, List<WriteHook> hooks, Caller caller) {
    Verification.checkChecksum(storage);
    caller.tell("Upgrading %s for this release of rackql.", storage.name());
    try (Snapshot old = Snapshot.open(storage, storage.readUrl())) {
      new Upgrade(storage, hooks, caller, old).run();
    }
  }

  /** It takes two steps, because the file is quick to compact while its word tables are empty. */
  private void run() {
    storage.rewrite(
        caller,
        List.of(
            WriteTransaction.step(caller, this::reshape),
            WriteTransaction.step(caller, this::refill)));
    backup.ifPresent(path -> caller.tell("Upgraded. The old file is kept as %s.", path));
    warnings.forEach(caller::warn);
  }

  private void reshape(WriteTransaction tx) {
    caller.update("Upgrading the tables", 0, 0);
    objects = UserObjects.setAside(tx);
    formerVersion = tx.catalogVersion();
    tx.migrate();
    // The rest is kept as it is, so the new checksum would hide any damage in it.
    Verification.readEveryPage(storage, tx.admin());
  }

  private void refill(WriteTransaction tx) {
    for (Lexicon lexicon : old.catalog().lexicons()) {
      caller.update("Reading " + lexicon.name(), 0, 0);
      WordList words = Bundled.withMendedDefinitions(wordsOf(lexicon));
      tx.load(
          lexicon.name(), lexicon.isBundled() ? Bundled.withFacts(words) : words, lexicon.source());
      if (!tx.catalog().get(lexicon.name()).hash().equals(lexicon.hash())) {
        throw Verification.changed(storage, lexicon, null);
      }
    }
    hooks.forEach(each -> each.upgrade(tx, formerVersion));
    warnings = requireNonNull(objects).restore(tx);

    caller.update("Keeping the old file", 0, 0);
    backup = storage.backUp();
  }

  private WordList wordsOf(Lexicon lexicon) {
    try {
      return old.table(lexicon.name()).wordList();
    } catch (RuntimeException e) {
      throw Verification.changed(storage, lexicon, e);
    }
  }
}
