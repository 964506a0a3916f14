package dev.rackql.internal.data;

import dev.rackql.internal.Messages;
import dev.rackql.internal.games.play.UnfinishedGames;
import dev.rackql.internal.games.stored.GamesMerge;
import dev.rackql.internal.store.LexiconMerge;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.h2.OwnTablesMerge;
import dev.rackql.internal.study.storage.StudyMerge;
import java.time.OffsetDateTime;

/** The result of merging one database into another. */
public record Merged(
    LexiconMerge lexicons,
    StudyMerge.Report study,
    GamesMerge.Report games,
    UnfinishedGames.Merged unfinished,
    OwnTablesMerge.Report tables) {
  /**
   * Lexicons are merged first, because cards, games and views may refer to them. Games come before
   * cards for the same reason.
   */
  static Merged into(WriteTransaction tx, MergeSource incoming, OffsetDateTime now) {
    LexiconMerge lexicons = LexiconMerge.run(incoming, tx);
    GamesMerge.Report games = GamesMerge.run(incoming, tx);
    return new Merged(
        lexicons,
        StudyMerge.run(incoming, tx, now),
        games,
        UnfinishedGames.merge(incoming, tx),
        incoming.mergeOwnTables(tx));
  }

  public boolean hasChanged() {
    return study.hasChanged()
        || games.hasChanged()
        || unfinished.hasChanged()
        || !lexicons.added().isEmpty()
        || !tables.added().isEmpty();
  }

  /** Whether the other database has something that this one still lacks. */
  public boolean hasLeftAny() {
    return !lexicons.differing().isEmpty()
        || !tables.differing().isEmpty()
        || !tables.troubles().isEmpty();
  }

  /**
   * Warns of everything that could not be merged. {@code there} is what to call the other database.
   */
  void warn(String there, Messages messages) {
    lexicons
        .setAside()
        .forEach(
            (name, newer) ->
                messages.warn(
                    "the lexicon %s is back as it was, and the one that you have made under its"
                        + " name since is now %s.",
                    name, newer));
    lexicons
        .differing()
        .forEach(
            name ->
                messages.warn(
                    "the lexicon %s differs in %s, and was not taken from there.", name, there));
    tables
        .differing()
        .forEach(
            name ->
                messages.warn(
                    "your table or view %s differs in %s, and was not taken from there.",
                    name, there));
    tables
        .setAside()
        .forEach(
            (table, newer) ->
                messages.warn(
                    "your table %s is back as it was, and not all that you have added to it since"
                        + " fits there. The new table %s has those rows.",
                    table, newer));
    tables
        .troubles()
        .forEach(trouble -> messages.warn("this could not be taken from %s: %s.", there, trouble));
  }
}
