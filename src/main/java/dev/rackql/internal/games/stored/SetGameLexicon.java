package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Gives stored games another lexicon. Nothing else changes a game's lexicon.
 *
 * @param named if not null, it is for the games that name this one, those to come too
 */
public record SetGameLexicon(String lexicon, GameIds ids, @Nullable String named) {
  public SetGameLexicon {
    if (named != null && (named.isBlank() || !ids.isAll())) {
      throw BadInputException.of(
          "Give the games' ids, or else {for} and the lexicon that they name.");
    }
  }

  /** Tells what it did. */
  public String run(Scope scope) {
    return scope.write(tx -> run(tx, scope.caller()));
  }

  private String run(WriteTransaction tx, Messages messages) {
    DSLContext sql = tx.publicSql();
    WordTable words = tx.table(lexicon);
    String name = words.lexicon().name();
    var lexicons = new GameLexicons(tx);
    Map<Integer, GameLexicon> all = lexicons.all();
    List<Integer> chosen =
        ids.in(sql).stream()
            .filter(
                id ->
                    named == null
                        || named.strip().equalsIgnoreCase(requireNonNull(all.get(id)).own()))
            .toList();
    Map<Integer, GameLexicon> changed = new TreeMap<>();
    List<String> foreign = new ArrayList<>();
    GameIds.pages(chosen)
        .flatMap(page -> StoredGame.read(page, sql).stream())
        .forEach(
            game -> {
              if (game.equipment(words.tiles()).tiles().spellsLike(words.tiles())) {
                changed.put(game.id(), game.lexicon().with(name));
              } else {
                foreign.add(String.valueOf(game.id()));
              }
            });
    if (!foreign.isEmpty() && changed.isEmpty()) {
      throw BadInputException.of("%s lacks the letters of game %s.", name, Counts.some(foreign));
    }
    if (!foreign.isEmpty()) {
      messages.warn(
          "%s lacks the letters of game %s, which is left as it was.", name, Counts.some(foreign));
    }
    lexicons.save(changed);
    String news = "%s now judges %s".formatted(name, Counts.of(changed.size(), "game"));
    if (named == null) {
      return news + ".";
    }
    sql.deleteFrom(STAND_INS).where(STAND_INS.NAMED.eq(named.strip())).execute();
    if (!name.equalsIgnoreCase(named.strip())) {
      sql.insertInto(STAND_INS).values(named.strip(), name).execute();
    }
    return news + " of " + named.strip() + ", and any that you import later.";
  }
}
