package dev.rackql.internal.engine.movegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.LayoutFormat;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.English;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final List<String> SHORT_WORDS =
      English.LIST.words().stream()
          .filter(word -> word.length() <= 4 || word.hashCode() % 25 == 0)
          .toList();

  private static PlayList plays(CrossChecks checks, Rack rack) {
    var plays = new PlayList();
    var slots = new RackSlots(rack);
    new Generator(checks).generate(checks, slots, slots.all(), plays);
    return plays;
  }

  @Test
  void everyReferencePositionHasItsPlays() throws IOException {
    List<List<String>> rows = Shared.table("positions.tsv");
    assertThat(rows).hasSize(500);
    assertPlays(Shared.list("enable1"), rows);
  }

  /** From self-play on the bundled list, with the figures of {@link BruteForce}. */
  @Test
  void ourOwnPositionsHaveTheirPlays() throws IOException {
    assertPlays(English.LIST, Shared.ownTable("positions.tsv"));
  }

  private static void assertPlays(WordList words, List<List<String>> rows) {
    Dawg dawg = DawgBuilder.build(words.spellings());
    var random = new Random(1);
    assertThat(rows).isNotEmpty();
    for (List<String> row : rows) {
      Position position = Cgp.parse(row.get(0), EquipmentResolver.of(ENGLISH));
      var checks = new CrossChecks(position.board(), dawg);
      PlayList plays = plays(checks, position.rack());
      IntSummaryStatistics scores =
          IntStream.range(0, plays.size()).map(plays::score).summaryStatistics();
      assertThat(
              Stream.of(scores.getCount(), Math.max(0, scores.getMax()), scores.getSum())
                  .map(String::valueOf))
          .as(row.get(0))
          .containsExactlyElementsOf(row.subList(1, 4));
      assertBestPlaysAmong(plays, checks, position.rack(), random);
      assertThat(Cgp.parse(Cgp.write(position), EquipmentResolver.of(ENGLISH))).isEqualTo(position);
    }
  }

  private record Found(long play, int score, int kept) {}

  private record Above(int equityToBeat, List<Found> found) implements BestPlaySink {
    @Override
    public void accept(long play, int score, int kept) {
      found.add(new Found(play, score, kept));
    }
  }

  /**
   * Whatever the leaves are worth, the search by alphagram misses no play at or above its floor.
   */
  private static void assertBestPlaysAmong(
      PlayList plays, CrossChecks checks, Rack rack, Random random) {
    var slots = new RackSlots(rack);
    Map<Rack, Integer> leaves = new HashMap<>();
    int[] values = new int[RackSlots.SUBSETS];
    for (int kept = 0; kept <= slots.all(); kept++) {
      values[kept] = leaves.computeIfAbsent(slots.rack(kept), leave -> random.nextInt(-3000, 3000));
    }
    Function<Found, Integer> equity = one -> one.score * BestPlaySink.POINT + values[one.kept];
    Map<Long, Integer> all =
        IntStream.range(0, plays.size())
            .mapToObj(i -> new Found(plays.play(i), plays.score(i), plays.kept(i)))
            .collect(Collectors.toMap(Found::play, equity));
    int best = all.values().stream().max(Integer::compare).orElse(0);
    var search = new BestPlays(checks, slots, values);
    for (int floor : new int[] {Integer.MIN_VALUE, best - 1500, best}) {
      var sink = new Above(floor, new ArrayList<>());
      search.search(checks, sink);
      Map<Long, Integer> found = sink.found.stream().collect(Collectors.toMap(Found::play, equity));
      assertThat(all.entrySet().containsAll(found.entrySet())).isTrue();
      assertThat(found.values().stream().filter(value -> value >= floor).count())
          .isEqualTo(all.values().stream().filter(value -> value >= floor).count());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "english,standard,1",
    "english,standard,2",
    "wwf,wwf,3",
    "super,super,4",
    "spanish,standard,5",
    "english,lopsided,6"
  })
  void agreesWithBruteForceThroughARandomGame(String tiles, String boardName, long seed) {
    TileSet set = TileSet.builtIn(tiles);
    WordList list =
        WordList.of(
            set,
            Stream.concat(Stream.of("a", "año", "ño"), SHORT_WORDS.stream())
                .filter(word -> set.trySpell(word) != null)
                .toList());
    Layout layout =
        boardName.equals("lopsided")
            ? LayoutFormat.parse(
                boardName,
                "start B2\n"
                    + "T..q..d..Q\n"
                    + ".D...t....\n"
                    + "..d....D..\n"
                    + "t...T....d\n"
                    + ".q....d...\n"
                    + "...D....T.\n",
                20)
            : Layout.builtIn(boardName);
    var checks =
        new CrossChecks(new Board(Equipment.of(layout, set)), DawgBuilder.build(list.spellings()));
    var bruteForce = new BruteForce(list);
    var random = new Random(seed);
    for (int turn = 0; turn < 18; turn++) {
      Board board = checks.board();
      byte[] unseen = set.bag().minus(board.played()).sorted();
      Rack drawn =
          random
              .ints(turn % 5 == 4 ? 3 : 6, 0, unseen.length)
              .mapToObj(i -> Rack.of(set, unseen[i]))
              .reduce(Rack::plus)
              .orElseThrow();
      String usual = tiles.equals("spanish") ? "[ll]" : "e";
      Rack rack = drawn.plus(Rack.parse(set, turn % 6 == 3 ? "?" : usual));
      PlayList plays = plays(checks, rack);
      Map<Set<BruteForce.Laid>, Integer> found =
          IntStream.range(0, plays.size())
              .boxed()
              .collect(Collectors.toMap(i -> BruteForce.laid(board, plays.play(i)), plays::score));
      assertThat(found.equals(bruteForce.plays(board, rack)))
          .as(Cgp.write(Position.of(board).withRack(rack)))
          .isTrue();
      assertBestPlaysAmong(plays, checks, rack, random);
      if (plays.size() > 0) {
        int chosen = random.nextInt(plays.size());
        Rules.check(board, plays.play(chosen), rack, checks.dawg());
        assertThat(new RackSlots(rack).rack(plays.kept(chosen)))
            .isEqualTo(rack.minus(Plays.tiles(set, plays.play(chosen))));
        checks.place(plays.play(chosen));
      }
    }
    assertThat(checks.board().played().size()).isGreaterThan(12);
  }

  @Test
  void generatingAllocatesNothingOnceWarm() {
    Position position =
        Cgp.parse(
            "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 AEINRS?/",
            EquipmentResolver.of(ENGLISH));
    var checks =
        new CrossChecks(
            position.board(), DawgBuilder.build(WordList.of(ENGLISH, SHORT_WORDS).spellings()));
    var generator = new Generator(checks);
    var slots = new RackSlots(position.rack());
    var plays = new PlayList();
    var bestPlays = new BestPlays(checks, slots, new int[RackSlots.SUBSETS]);
    var all =
        new BestPlaySink() {
          @Override
          public int equityToBeat() {
            return 0;
          }

          @Override
          public void accept(long play, int score, int kept) {
            plays.accept(play, score, kept);
          }
        };
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 5; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      plays.clear();
      generator.generate(checks, slots, slots.all(), plays);
      bestPlays.search(checks, all);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(plays.size()).isGreaterThan(1000);
    assertThat(least).isZero();
  }
}
