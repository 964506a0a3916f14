package dev.rackql.internal.games.stored;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;

import dev.rackql.internal.BadInputException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Games as a user names them, such as {@code 3} or {@code 3-7}. An empty list means all.
 *
 * @param unassisted whether to leave out the games that were played with hints or undo
 */
public record GameIds(List<String> typed, boolean unassisted) implements Serializable {
  public static final GameIds ALL = new GameIds(List.of());

  private static final Pattern FORM = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  public GameIds {
    typed = typed.stream().flatMap(each -> Stream.of(each.strip().split("\\s*,\\s*", -1))).toList();
    for (String each : typed) {
      if (!FORM.matcher(each).matches()) {
        throw BadInputException.of(
            "%s is no game's id. Give numbers such as 3 or 3-7[, as `games list` shows them].",
            quote(each));
      }
    }
  }

  public GameIds(List<String> typed) {
    this(typed, false);
  }

  public static GameIds of(int id) {
    return new GameIds(List.of(String.valueOf(id)));
  }

  public boolean isAll() {
    return typed.isEmpty();
  }

  /** Returns the ids in order. Each id or range that was typed must match a stored game. */
  public List<Integer> in(DSLContext sql) {
    var stored = new TreeSet<>(sql.selectDistinct(SEATS.GAME).from(SEATS).fetch(SEATS.GAME));
    Set<Integer> named = new TreeSet<>();
    for (String each : typed) {
      int[] ends = Stream.of(each.split("-", 2)).mapToInt(Integer::parseInt).toArray();
      if (ends[0] > ends[ends.length - 1]) {
        throw BadInputException.of("A range of games goes upwards, and %s does not.", each);
      }
      Set<Integer> some = stored.subSet(ends[0], true, ends[ends.length - 1], true);
      if (some.isEmpty()) {
        throw BadInputException.of("There is no game %s.", each);
      }
      named.addAll(some);
    }
    Set<Integer> chosen = isAll() ? stored : named;
    leftOut(sql).forEach(chosen::remove);
    return List.copyOf(chosen);
  }

  private List<Integer> leftOut(DSLContext sql) {
    return unassisted
        ? sql.select(GAMES.ID).from(GameOrigin.INDEXED).where(GAMES.ASSISTED).fetch(GAMES.ID)
        : List.of();
  }

  /** Returns the condition that the column holds one of the ids. */
  public Condition has(Field<Integer> game, DSLContext sql) {
    if (!isAll()) {
      return game.in(in(sql));
    }
    return unassisted ? game.notIn(leftOut(sql)) : DSL.noCondition();
  }

  /** As {@link #has}, but a game that repeats another counts only if it was named. */
  public Condition counts(Field<Integer> game, DSLContext sql) {
    List<Integer> repeated = isAll() ? RepeatedGames.ids(sql) : List.of();
    return has(game, sql).and(repeated.isEmpty() ? DSL.noCondition() : game.notIn(repeated));
  }

  /** Splits a list of games into pages, because H2 holds a whole result in memory. */
  public static <T> Stream<List<T>> pages(List<T> games) {
    int size = 100;
    return IntStream.iterate(0, from -> from < games.size(), from -> from + size)
        .mapToObj(from -> games.subList(from, Math.min(games.size(), from + size)));
  }
}
