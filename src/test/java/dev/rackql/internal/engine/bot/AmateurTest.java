package dev.rackql.internal.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Rulings;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.ChallengeCounts;
import dev.rackql.testing.TestDb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmateurTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final Dawg WORDS = GameTest.ANALYST.lexicon();

  private static ChallengeCounts counts(int level, int against, int games) {
    var counts = new ChallengeCounts();
    var unused =
        counts.play(
            TestDb.english(),
            new Level(level),
            new Level(against),
            ChallengeRule.DOUBLE,
            games,
            1,
            GameTest.BRIEF);
    return counts;
  }

  @Test
  void aLowLevelErrsInEveryWayAndAlwaysBelievably() {
    ChallengeCounts counts = counts(2, 4, 80);
    assertThat(counts.phoniesPlayed)
        .hasSizeBetween(10, 120)
        .allMatch(phony -> phony.matches("(RE|UN|DE|OUT).{3,}|.{3,}(S|D|R|ING|Y)"));
    assertThat(counts.letStand).hasPositiveValue();
    assertThat(counts.caught).hasPositiveValue();
    Set<String> common = Set.copyOf(TestDb.english().words("find --common"));
    assertThat(counts.wronglyChallenged)
        .isNotEmpty()
        .noneMatch(words -> common.containsAll(List.of(words.split(" ", -1))));
  }

  @Test
  void levelNineNeverErrs() {
    ChallengeCounts counts = counts(9, 2, 30);
    assertThat(counts.phoniesPlayed).isEmpty();
    assertThat(counts.wronglyChallenged).isEmpty();
    assertThat(counts.caught).hasPositiveValue();
  }

  private static OpenPlay opening(String rack, String theirPlay, ChallengeRule rule) {
    Position before = Position.of(new Board(Equipment.of(Layout.builtIn("standard"), ENGLISH)));
    Move play = MoveText.read(before.board(), theirPlay);
    Board after = before.board().copy();
    after.place(play.play());
    var standing =
        new Position(after, Rack.parse(ENGLISH, rack), Rack.of(ENGLISH), 0, play.score(), 0);
    List<byte[]> words = Rules.wordsFormed(before.board(), play.play());
    return new OpenPlay(
        words,
        words.stream().allMatch(WORDS::contains),
        rule,
        standing,
        standing.withdrawing(play, before));
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void anExpertLeavesAPhonyThatLetsItPlayABingo(int level) {
    var expert = new Bot(new Level(level), GameTest.ANALYST, GameTest.BRIEF);
    var none = new Rulings(Set.of(), Set.of());
    // Four points for an E, through which EXORCIZE can be played.
    assertThat(expert.challenges(opening("CEIORXZ", "8G EO", ChallengeRule.DOUBLE), none, 1))
        .isFalse();
    assertThat(expert.challenges(opening("CEIORXZ", "8D JUGWHAY", ChallengeRule.DOUBLE), none, 1))
        .isTrue();
  }

  private static WordMemory memory(int level, Predicate<byte[]> isOffensive) {
    return new WordMemory(
        new Level(level),
        new WordMemory.Source(WORDS, rank -> 2, new Affixes(WORDS), isOffensive),
        WORDS);
  }

  @Test
  void aLevelKnowsAllThatTheOneBelowDoesAndInventsNoSlur() {
    WordMemory lower = memory(3, word -> ENGLISH.text(word).endsWith("s"));
    WordMemory higher = memory(4, word -> false);
    List<String> phonies = new ArrayList<>();
    lower
        .believed()
        .forEach(
            (buffer, length, rank) -> {
              byte[] word = Arrays.copyOf(buffer, length);
              assertThat(higher.known().contains(word)).isEqualTo(WORDS.contains(word));
              return WORDS.contains(word) || phonies.add(ENGLISH.text(word));
            });
    assertThat(lower.known().words()).isLessThan(higher.known().words());
    assertThat(phonies).isNotEmpty().noneMatch(phony -> phony.endsWith("s"));
  }

  @Test
  void evenLevelOneChallengesNonsenseAndRemembersEachVerdict() {
    var beginner =
        new Amateur(
            new Level(1),
            memory(1, word -> false),
            words -> new Bot(new Level(1), Analysts.english(words), GameTest.BRIEF));
    OpenPlay nonsense = opening("AEINRST", "8D QZXJKVW", ChallengeRule.DOUBLE);
    OpenPlay likely = opening("AEINRST", "8D CHAIRER", ChallengeRule.DOUBLE);
    BiFunction<OpenPlay, Rulings, Long> inAHundred =
        (play, rulings) ->
            IntStream.range(0, 100)
                .filter(seed -> beginner.challenges(play, rulings, seed))
                .count();
    var none = new Rulings(Set.of(), Set.of());
    assertThat(inAHundred.apply(nonsense, none)).isGreaterThan(90);
    assertThat(inAHundred.apply(likely, none)).isLessThan(60);
    assertThat(inAHundred.apply(likely, new Rulings(Set.of(), Set.of("chairer")))).isEqualTo(100);
    assertThat(inAHundred.apply(nonsense, new Rulings(Set.of("qzxjkvw"), Set.of()))).isZero();
  }
}
