package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Request;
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
 * Gives stored games another lexicon.
 *
 * @param named if not null, it chooses the games whose records name this lexicon, including any
 *     that are imported later
 */
public record SetGameLexicon(String lexicon, GameIds ids, @Nullable String named)
    implements Request<SetGameLexicon.Report> {
  /** The lexicon's name as the database spells it, and how many games it was given to. */
  public record Report(String lexicon, int games) {}

  public SetGameLexicon {
    if (named != null && (named.isBlank() || !ids.isAll())) {
      throw BadInputException.of(
          "Give the games' ids, or else {for} and the lexicon that they name.");
    }
    named = named == null ? null : named.strip();
  }

  @Override
  public Report run(Scope scope) {
    return scope.write(tx -> set(tx, scope.caller()));
  }

  private Report set(WriteTransaction tx, Messages messages) {
    DSLContext sql = tx.publicSql();
    WordTable words = tx.table(lexicon);
    String name = words.lexicon().name();
    Map<Integer, GameLexicon> changed = new TreeMap<>();
    List<String> foreign = new ArrayList<>();
    StoredGame.read(ids.in(sql), sql)
        .filter(game -> named == null || named.equalsIgnoreCase(game.lexicon().own()))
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
    GameLexicons.warnOfOtherLetters(name, foreign, messages);
    new GameLexicons(tx).save(changed);
    if (named != null) {
      sql.deleteFrom(STAND_INS).where(STAND_INS.NAMED.eq(named)).execute();
      if (!name.equalsIgnoreCase(named)) {
        sql.insertInto(STAND_INS).values(named, name).execute();
      }
    }
    return new Report(name, changed.size());
  }
}
