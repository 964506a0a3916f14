package dev.rackql.internal.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.LeaveIndex;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.equity.RuleOfThumb;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.English;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

public class GameTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final Layout BOARD = Layout.builtIn("standard");
  static final Dawg WORDS_IN_JAR = DawgBuilder.build(English.LIST.spellings());
  public static final Analyst ANALYST = Analysts.english(WORDS_IN_JAR);
  public static final SearchBudget BRIEF = new SearchBudget(null, 20, 2, 1, 1, () -> false);

  /** A game of static players, stopped when the test holds. */
  public static Game playUntil(long seed, Predicate<Game> stop) {
    var game = new Game(Equipment.of(BOARD, ENGLISH), WORDS_IN_JAR, seed);
    var bot = new Bot(Level.STATIC, ANALYST, BRIEF);
    while (!game.isOver() && !stop.test(game)) {
      Move move = bot.choose(game.view(game.seat()), 0);
      game.check(move);
      game.make(move);
    }
    return game;
  }

  @Property(tries = 15, seed = "7")
  void noTileIsLostAndGoingOutEarnsTwiceTheOtherRack(@ForAll long seed) {
    Game game =
        playUntil(
            seed,
            each -> {
              Rack known = each.view(0).board().played().plus(each.rack(0)).plus(each.rack(1));
              assertThat(ENGLISH.bag().contains(known)).isTrue();
              assertThat(known.size() + each.bagSize()).isEqualTo(100);
              return false;
            });
    int last = 1 - game.seat();
    assertThat(game.adjustment(last))
        .isEqualTo(
            game.rack(last).isEmpty() ? 2 * game.rack(1 - last).score() : -game.rack(last).score());
  }

  @Test
  void sixScorelessTurnsEndItAndEachLosesTheirRack() {
    var game = new Game(Equipment.of(BOARD, ENGLISH), WORDS_IN_JAR, 1);
    for (int turn = 0; turn < 6; turn++) {
      assertThat(game.isOver()).isFalse();
      game.make(turn % 2 == 0 ? Move.exchange(game.rack(0)) : Move.pass(ENGLISH));
    }
    assertThat(game.isOver()).isTrue();
    assertThat(List.of(game.score(0), game.score(1), game.bagSize()))
        .containsExactly(-game.rack(0).score(), -game.rack(1).score(), 86);
  }

  @Test
  void anExchangeNeedsSevenInTheBag() {
    Game game = playUntil(2, each -> each.bagSize() < 7);
    assertThatThrownBy(() -> game.check(Move.exchange(game.rack(game.seat()))))
        .hasMessageContaining("needs 7");
  }

  private static Position underRules(Position seen, String operations) {
    return Cgp.parse(Cgp.write(seen) + " " + operations, EquipmentResolver.of(ENGLISH));
  }

  @Test
  void whereTheRulesAllowItASmallBagTakesAsManyTilesAsItHolds() {
    assertThat(HouseRules.of(BOARD, TileSet.builtIn("spanish")).mostExchanged(1)).isOne();
    Game late = playUntil(2, each -> each.bagSize() < 7);
    int bag = late.bagSize();
    assertThat(bag).isBetween(1, 6);
    Position seen = underRules(late.view(late.seat()), "etl 1;");
    var checks = new CrossChecks(seen.board(), WORDS_IN_JAR);
    List<Move> exchanges =
        new Evaluator(checks, ANALYST.leaves())
            .moves(checks, seen).stream().map(Candidate::move).filter(Move::isExchange).toList();
    var game = new Game(checks, seen, new SplittableRandom(1));
    exchanges.forEach(game::check);
    assertThat(exchanges.stream().mapToInt(move -> move.tiles().size()).max()).hasValue(bag);
    assertThatThrownBy(() -> game.check(Move.exchange(seen.rack())))
        .hasMessageContaining("needs 7");
  }

  @Test
  void aSearchKnowsWhichPassEndsTheGame() throws IOException {
    Position end =
        Cgp.parse(Shared.ownTable("endgames.tsv").get(0).get(0), EquipmentResolver.of(ENGLISH));
    var afterTwo = new Position(end.board(), end.rack(), end.opponentRack(), 0, 0, 2);
    var ample = new SearchBudget(null, 2000, 2, 1, 1, () -> false);
    int ended = end.unseen().score() - end.rack().score();
    Move pass = Move.pass(ENGLISH);
    Assessment last = ANALYST.compare(underRules(afterTwo, "mcnz 3;"), pass, ample).played();
    Assessment third = ANALYST.compare(afterTwo, pass, ample).played();
    assertThat(List.of(last, third)).allMatch(Assessment::exact);
    assertThat(last.value()).isEqualTo(ended);
    assertThat(third.value()).isLessThan(ended);
  }

  @Test
  void aPlayerSeesNothingOfTheOtherRackOrTheBagsOrder() {
    Game real = playUntil(3, each -> each.bagSize() < 50);
    Position known = withOpponentRack(real.view(real.seat()), Rack.of(ENGLISH));
    List<Game> deals =
        Stream.of(8, 9)
            .map(
                seed ->
                    new Game(
                        new CrossChecks(known.board(), WORDS_IN_JAR),
                        known,
                        new SplittableRandom(seed)))
            .toList();
    Function<Position, List<Assessment>> thoughts =
        position -> ANALYST.analyze(position, 3, BRIEF, Caller.SILENT);
    Function<Game, Position> peeking = deal -> withOpponentRack(deal.view(0), deal.rack(1));

    assertThat(thoughts.apply(deals.get(0).view(0)))
        .isEqualTo(thoughts.apply(deals.get(1).view(0)));
    // The control: had the other rack shown through, the analysis would have told the deals apart.
    assertThat(thoughts.apply(peeking.apply(deals.get(0))))
        .isNotEqualTo(thoughts.apply(peeking.apply(deals.get(1))));
  }

  private static Position withOpponentRack(Position seen, Rack other) {
    return new Position(
        seen.board(),
        seen.rack(),
        other,
        seen.score(),
        seen.opponentScore(),
        seen.scorelessTurns());
  }

  @Property(tries = 12, seed = "8")
  void theBoundedSearchFindsTheBestOfAllMoves(@ForAll long seed) {
    playUntil(
        seed,
        game -> {
          Position position = game.view(game.seat());
          var evaluator = new Evaluator(game.checks(), ANALYST.leaves());
          List<Candidate> moves = evaluator.moves(game.checks(), position);
          if (moves.size() > 1) {
            assertThat(evaluator.best(game.checks(), position, 1, 0).equity())
                .isEqualTo(moves.get(0).equity());
            assertThat(evaluator.greediest(game.checks(), position).move().score())
                .isEqualTo(
                    moves.stream().mapToInt(each -> each.move().score()).max().orElseThrow());
          }
          return false;
        });
  }

  @Test
  void leavesKnowAQWithoutAUAndWhenToExchange() {
    for (Leaves leaves : List.of(ANALYST.leaves(), new RuleOfThumb(ENGLISH))) {
      ToIntFunction<String> value = leave -> leaves.value(Rack.parse(ENGLISH, leave));
      assertThat(value.applyAsInt("qu"))
          .isGreaterThan(value.applyAsInt("q") + value.applyAsInt("u") + 500);
      assertThat(Stream.of("iiu", "", "ers", "ers?").mapToInt(value).toArray()).isSorted();
    }
    Position vowels =
        Position.of(new Board(Equipment.of(BOARD, ENGLISH)))
            .withRack(Rack.parse(ENGLISH, "iiiuuuo"));
    assertThat(new Bot(Level.STATIC, ANALYST, BRIEF).choose(vowels, 0).isExchange()).isTrue();
  }

  @Test
  void everyLeaveHasANumberOfItsOwn() {
    TileSet tiles = TileSetFormat.parse("three", "A 9 1\nB 9 1\n? 9 0");
    var index = new LeaveIndex(tiles);
    Set<Integer> numbers = new TreeSet<>();
    for (int code = 0; code < 512; code++) {
      Rack leave = Rack.ofCounts(tiles, new int[] {code % 8, code / 8 % 8, code / 64});
      if (leave.size() <= 6) {
        assertThat(numbers.add(index.of(leave.sorted(), leave.size(), 0))).isTrue();
      }
    }
    assertThat(numbers)
        .containsExactlyElementsOf(IntStream.range(0, index.size()).boxed().toList());
  }

  @Test
  void aSmallVocabularyLimitsCrossWordsToo() {
    WordList few =
        WordList.of(
            ENGLISH,
            List.of(
                "an at be do go he hi if in is it me no of on or so to up us we and are ate can cat dog ear eat end far get hat let man net not one ran red sat sea set sit tea ten the tie toe use"
                    .split(" ")));
    Dawg vocabulary = DawgBuilder.build(few.spellings());
    var bot = new Bot(Level.STATIC, Analysts.english(vocabulary), BRIEF);
    List<byte[]> formed = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      for (var game = new Game(Equipment.of(BOARD, ENGLISH), WORDS_IN_JAR, seed);
          !game.isOver(); ) {
        Move move = bot.choose(game.view(game.seat()), seed);
        if (move.isPlay()) {
          formed.addAll(Rules.wordsFormed(game.view(0).board(), move.play()));
        }
        game.make(move);
      }
    }
    assertThat(few.size()).isEqualTo(50);
    assertThat(formed).hasSizeGreaterThan(50).allMatch(vocabulary::contains);
  }
}
