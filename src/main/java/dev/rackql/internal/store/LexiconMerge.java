package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static dev.rackql.internal.store.schema.tables.Training.TRAINING;

import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Training;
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
 * @param differing those that are not the same in both databases, and were left alone
 * @param setAside for an undo, the new name of each that has taken the name of one that comes back
 */
public record LexiconMerge(
    List<String> added, List<String> differing, Map<String, String> setAside) {
  /** Leaves room in a lexicon's name for an ending and a number. */
  private static final int STEM_CHARS = 30;

  /** Adds the lexicons that the draft lacks, with their facts and their training. */
  public static LexiconMerge run(Incoming incoming, Draft draft) {
    List<String> added = new ArrayList<>();
    List<String> differing = new ArrayList<>();
    Map<String, String> setAside = new LinkedHashMap<>();
    Snapshot since = incoming.since();
    Catalog catalog = incoming.theirs().catalog();
    for (String name : catalog.names()) {
      // One that the undone change brought stays only for the sake of cards that were added to it
      // since.
      if (since != null
          && since.catalog().find(name).isPresent()
          && (draft.catalog().find(name).isPresent()
              || cards(incoming.theirs(), name) == cards(since, name))) {
        continue;
      }
      WordTable theirs = incoming.theirs().table(name);
      if (draft.catalog().find(name).isEmpty()) {
        copy(theirs, name, draft);
        added.add(name);
      } else if (!essence(theirs).equals(essence(draft.table(name)))) {
        if (since == null) {
          differing.add(name);
        } else {
          String newer = freeName(name, draft.catalog(), catalog);
          copy(theirs, newer, draft);
          setAside.put(name, newer);
        }
      }
    }
    String usual = catalog.get(null).name();
    if (since != null
        && !since.catalog().get(null).name().equals(usual)
        && draft.catalog().find(usual).isPresent()) {
      draft.use(setAside.getOrDefault(usual, usual));
    }
    draft.followLexicons();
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

  private static void copy(WordTable theirs, String name, Draft draft) {
    draft.load(name, theirs.wordList(), theirs.lexicon().source());
    theirs.packedLeaves().ifPresent(packed -> draft.saveLeaves(name, packed));
    theirs.packedModels().forEach((scoring, packed) -> draft.saveModel(name, scoring, packed));
    var training = new Training(draft.table(name));
    theirs
        .sql()
        .selectFrom(TRAINING)
        .fetchMap(TRAINING.SUBJECT, TRAINING.GAMES)
        .forEach(training::note);
  }

  private static List<?> essence(WordTable table) {
    Map<String, ByteBuffer> models = new HashMap<>();
    table.packedModels().forEach((scoring, packed) -> models.put(scoring, ByteBuffer.wrap(packed)));
    return List.of(
        table.lexicon().hash(),
        table.lexicon().definitions(),
        table.tiles(),
        table.packedLeaves().map(ByteBuffer::wrap),
        models);
  }
}
