package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static dev.rackql.internal.store.schema.tables.Training.TRAINING;

import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a merge did about lexicons, by their names.
 *
 * @param differing the lexicons that differ between the two databases, and were left alone
 * @param setAside for an undo, the new name of each lexicon whose name a restored one needs
 */
public record LexiconMerge(
    List<String> added, List<String> differing, Map<String, String> setAside) {
  /** Leaves room in a lexicon's name for an ending and a number. */
  private static final int STEM_CHARS = 30;

  /** Adds the lexicons that our database lacks, with their facts and their training. */
  public static LexiconMerge run(MergeSource incoming, WriteTransaction tx) {
    List<String> added = new ArrayList<>();
    List<String> differing = new ArrayList<>();
    Map<String, String> setAside = new LinkedHashMap<>();
    Snapshot since = incoming.since();
    Catalog catalog = incoming.theirs().catalog();
    for (String name : catalog.names()) {
      // A lexicon that the undone change added stays only if cards were added to it since.
      if (since != null
          && since.catalog().find(name).isPresent()
          && (tx.catalog().find(name).isPresent()
              || cards(incoming.theirs(), name) == cards(since, name))) {
        continue;
      }
      WordTable theirs = incoming.theirs().table(name);
      if (tx.catalog().find(name).isEmpty()) {
        copy(theirs, name, tx);
        added.add(name);
      } else if (!contents(theirs).equals(contents(tx.table(name)))) {
        if (since == null) {
          differing.add(name);
        } else {
          String newer = freeName(name, tx.catalog(), catalog);
          copy(theirs, newer, tx);
          setAside.put(name, newer);
        }
      }
    }
    String usual = catalog.get(null).name();
    if (since != null
        && !since.catalog().get(null).name().equals(usual)
        && tx.catalog().find(usual).isPresent()) {
      tx.use(setAside.getOrDefault(usual, usual));
    }
    tx.followLexicons();
    return new LexiconMerge(added, differing, setAside);
  }

  private static int cards(Snapshot database, String lexicon) {
    return database.publicSql().fetchCount(CARDS, CARDS.LEXICON.eq(lexicon));
  }

  private static String freeName(String taken, Catalog ours, Catalog theirs) {
    String stem = taken.substring(0, Math.min(taken.length(), STEM_CHARS)) + "_newer";
    String name = stem;
    for (int number = 2; ours.find(name).isPresent() || theirs.find(name).isPresent(); number++) {
      name = stem + number;
    }
    return name;
  }

  /** Makes a lexicon of that name with the words, facts and training of another. */
  public static void copy(WordTable theirs, String name, WriteTransaction tx) {
    tx.load(name, theirs.wordList(), theirs.lexicon().source());
    theirs.packedLeaves().ifPresent(packed -> tx.saveLeaves(name, packed));
    theirs.packedModels().forEach((scoring, packed) -> tx.saveModel(name, scoring, packed));
    var training = new Training(tx.table(name));
    theirs
        .sql()
        .selectFrom(TRAINING)
        .fetchMap(TRAINING.SUBJECT, TRAINING.GAMES)
        .forEach(training::note);
  }

  private static List<?> contents(WordTable table) {
    Map<String, ByteBuffer> models = new HashMap<>();
    table.packedModels().forEach((scoring, packed) -> models.put(scoring, ByteBuffer.wrap(packed)));
    return List.of(
        table.lexicon().hash(),
        table.lexicon().definitions(),
        WordFlags.corrections(table.sql()),
        table.tiles(),
        table.packedLeaves().map(ByteBuffer::wrap),
        models);
  }
}
