package dev.rackql.internal.games.report;

import static dev.rackql.internal.store.schema.tables.SeatCauses.SEAT_CAUSES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Stage;
import dev.rackql.internal.games.stored.GameOrigin;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Tells where players lose their points, by the causes of their mistakes, and whether that changes.
 */
final class CauseReport {
  /** A trend compares two halves of a player's games, each of at least so many. */
  private static final int FEWEST_GAMES = 3;

  /** A change of fewer standard errors than this may well be luck. */
  private static final double CLEAR = 2;

  /** A review gives all the turns of a game the same search, so the first tells for the rest. */
  private static final Condition IS_SEARCHED =
      DSL.exists(
          DSL.selectOne()
              .from(TURNS)
              .where(TURNS.GAME.eq(SEATS.GAME), TURNS.TURN.eq(1), TURNS.PLIES.gt(0)));

  /** Each player's judged games, in the order in which they were played. */
  private final Map<String, List<Side>> sides = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private record Cost(int mistakes, BigDecimal points) {
    static final Cost NONE = new Cost(0, BigDecimal.ZERO);

    Cost plus(Cost other) {
      return new Cost(mistakes + other.mistakes, points.add(other.points));
    }
  }

  private record Side(int game, int judged, boolean isSearched, Map<Cause, Cost> costs) {}

  /** What one cause has cost a player in some games. */
  private record Line(String player, Cause cause, List<Side> games) {
    Cost cost() {
      return games.stream()
          .map(side -> side.costs.getOrDefault(cause, Cost.NONE))
          .reduce(Cost.NONE, Cost::plus);
    }

    BigDecimal lossATurn() {
      int judged = games.stream().mapToInt(Side::judged).sum();
      return cost().points.divide(BigDecimal.valueOf(judged), 2, RoundingMode.HALF_UP);
    }

    /**
     * The earlier half of the games and the later half, or nothing if they are too few. A review by
     * equity alone counts more mistakes than a search, so only the games with the commoner kind are
     * compared.
     */
    List<Line> halves() {
      boolean bySearch = 2 * games.stream().filter(Side::isSearched).count() >= games.size();
      List<Side> alike = games.stream().filter(side -> side.isSearched == bySearch).toList();
      int half = alike.size() / 2;
      return half < FEWEST_GAMES
          ? List.of()
          : List.of(in(alike.subList(0, half)), in(alike.subList(half, alike.size())));
    }

    Line in(List<Side> some) {
      return new Line(player, cause, some);
    }

    /** The square of the standard error of the loss a turn, with each game as one trial. */
    double variance() {
      double mean = lossATurn().doubleValue();
      double squares =
          games.stream()
              .mapToDouble(
                  side -> in(List.of(side)).cost().points.doubleValue() - mean * side.judged)
              .map(excess -> excess * excess)
              .sum();
      double judged = games.stream().mapToInt(Side::judged).sum();
      return squares * games.size() / (games.size() - 1) / (judged * judged);
    }

    @Nullable BigDecimal lossIn(int half) {
      return halves().isEmpty() ? null : halves().get(half).lossATurn();
    }

    @Nullable String trend() {
      List<Line> halves = halves();
      if (halves.isEmpty()) {
        return null;
      }
      double change = halves.get(1).lossATurn().subtract(halves.get(0).lossATurn()).doubleValue();
      double error = Math.sqrt(halves.get(0).variance() + halves.get(1).variance());
      return Math.abs(change) <= CLEAR * error
          ? "no clear change"
          : change < 0 ? "better" : "worse";
    }
  }

  CauseReport(Condition seats, DSLContext sql) {
    Map<List<Integer>, Side> bySeat = new HashMap<>();
    for (var row :
        sql.select(
                SEATS.GAME,
                SEATS.SEAT,
                SEATS.PLAYER,
                Stage.WHOLE_GAME.judged(),
                DSL.field(IS_SEARCHED))
            .from(SEATS)
            .where(seats, Stage.WHOLE_GAME.judged().gt(0))) {
      var side = new Side(row.value1(), row.value4(), row.value5(), new EnumMap<>(Cause.class));
      bySeat.put(List.of(row.value1(), row.value2()), side);
      sides.computeIfAbsent(row.value3(), player -> new ArrayList<>()).add(side);
    }
    for (var row :
        sql.select(
                SEAT_CAUSES.GAME,
                SEAT_CAUSES.SEAT,
                SEAT_CAUSES.CAUSE,
                SEAT_CAUSES.MISTAKES,
                SEAT_CAUSES.LOSS)
            .from(SEAT_CAUSES)) {
      Side side = bySeat.get(List.of(row.value1(), row.value2()));
      if (side != null) {
        side.costs.put(Cause.parse(row.value3()), new Cost(row.value4(), row.value5()));
      }
    }
    Map<Integer, Integer> places = GameOrigin.placesInTime(sql);
    sides
        .values()
        .forEach(games -> games.sort(Comparator.comparing(side -> places.get(side.game))));
  }

  /** The player with the most games comes first, and their costliest cause. */
  private Stream<Line> lines() {
    return sides.entrySet().stream()
        .sorted(Comparator.comparingInt(player -> -player.getValue().size()))
        .flatMap(
            player ->
                Stream.of(Cause.values())
                    .map(cause -> new Line(player.getKey(), cause, player.getValue()))
                    .filter(line -> line.cost().mistakes > 0)
                    .sorted(Comparator.comparing(line -> line.cost().points.negate())));
  }

  private static Columns<Line> withCost(Columns<Line> first) {
    return first
        .text("player", Line::player)
        .text("cause", line -> Choices.name(line.cause))
        .integer("mistakes", line -> line.cost().mistakes)
        .decimal("points", line -> line.cost().points)
        .decimal("loss", Line::lossATurn);
  }

  Rows trends() {
    return withCost(new Columns<>())
        .decimal("loss_earlier", line -> line.lossIn(0))
        .decimal("loss_later", line -> line.lossIn(1))
        .text("trend", Line::trend)
        .of(lines().toList());
  }

  /** A game in which a cause cost nothing has its row too, so that a chart shows it. */
  Rows byGame() {
    return withCost(new Columns<Line>().integer("game", line -> line.games.get(0).game))
        .of(
            lines()
                .flatMap(line -> line.games.stream().map(side -> line.in(List.of(side))))
                .toList());
  }
}
