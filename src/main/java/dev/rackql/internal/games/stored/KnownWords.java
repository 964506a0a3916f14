package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.review.ChallengeError;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.Explanation.Familiarity;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.stored.ReviewStore.Unsaved;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.wordlist.Commonness;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Tells whether a mistake came from not knowing a word. A player knows the common words, and those
 * that they have played. The database's owner also knows the words of the cards that they last
 * answered rightly.
 */
final class KnownWords {
  private final WriteTransaction tx;
  private final DSLContext sql;
  private final Map<List<Integer>, String> players = new HashMap<>();
  private final Map<Integer, OffsetDateTime> dates;
  private final Set<String> owners = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  KnownWords(WriteTransaction tx) {
    this.tx = tx;
    this.sql = tx.publicSql();
    this.dates =
        sql.select(GAMES.ID, GAMES.PLAYED_AT)
            .from(GameOrigin.INDEXED)
            .where(GAMES.PLAYED_AT.isNotNull())
            .fetchMap(GAMES.ID, GAMES.PLAYED_AT);
    Map<String, Integer> games = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (var seat : sql.select(SEATS.GAME, SEATS.SEAT, SEATS.PLAYER).from(SEATS)) {
      players.put(List.of(seat.value1(), seat.value2()), seat.value3());
      games.merge(seat.value3(), 1, Integer::sum);
    }
    // Nothing says whose database it is, so it is taken for that of whoever has the most games.
    games.remove(SavedGame.COMPUTERS_NICK);
    int most = games.values().stream().reduce(0, Math::max);
    games.entrySet().stream()
        .filter(each -> each.getValue() == most)
        .forEach(each -> owners.add(each.getKey()));
    owners.add(new Players(sql).of(SavedGame.PERSONS_NICK));
  }

  /** Returns the reviews with their causes settled. */
  List<Unsaved> settle(List<Unsaved> reviews) {
    Map<String, List<Unsaved>> byLexicon =
        reviews.stream()
            .collect(groupingBy(each -> each.depth().lexicon(), TreeMap::new, toList()));
    return byLexicon.entrySet().stream()
        .flatMap(
            same ->
                tx.catalog().find(same.getKey()).isEmpty()
                    ? same.getValue().stream()
                    : settle(same.getValue(), tx.table(same.getKey())))
        .toList();
  }

  private Stream<Unsaved> settle(List<Unsaved> reviews, WordTable words) {
    List<String> needed =
        reviews.stream().flatMap(each -> wordsInDoubt(each.turn().review())).distinct().toList();
    var evidence = new Evidence();
    GameIds.pages(needed).forEach(page -> evidence.read(page, words));
    return reviews.stream()
        .map(
            each -> {
              Explanation why = each.turn().review().explanation();
              ChallengeError error = each.turn().review().opponentError();
              Unsaved narrowed =
                  error == null ? each : each.with(error.doubting(evidence.uncommon::containsKey));
              return why == null
                  ? narrowed
                  : narrowed.with(
                      why.knowing(word -> evidence.familiarity(word, each), words.tiles()::upper));
            });
  }

  private static Stream<String> wordsInDoubt(TurnReview review) {
    return Stream.concat(
            Stream.ofNullable(review.explanation()).flatMap(why -> why.needs().stream()),
            Stream.ofNullable(review.opponentError()).map(ChallengeError::words))
        .flatMap(List::stream);
  }

  private record Use(String player, int game) {}

  /** What the database shows of some words. */
  private final class Evidence {
    /** The alphagram of each word that is not known to be common. */
    private final Map<String, String> uncommon = new HashMap<>();

    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Set<String> untold = new HashSet<>();
    private final Set<String> studied = new HashSet<>();

    void read(List<String> some, WordTable words) {
      var rows =
          words
              .sql()
              .select(WORDS.WORD, WORDS.ALPHAGRAM, WORDS.COMMONNESS)
              .from(WORDS)
              .where(WORDS.WORD.in(some))
              .and(
                  WORDS
                      .COMMONNESS
                      .isNull()
                      .or(WORDS.COMMONNESS.lt(DSL.val(Commonness.COMMON, WORDS.COMMONNESS))))
              .fetch();
      Map<String, String> found = rows.intoMap(WORDS.WORD, WORDS.ALPHAGRAM);
      uncommon.putAll(found);
      rows.stream().filter(row -> row.value3() == null).forEach(row -> untold.add(row.value1()));
      // An outer join, so that H2 looks each word up, where IN would test every row against all.
      Table<?> asked =
          DSL.table(
              "table(asked varchar_ignorecase = {0})",
              DSL.val(found.keySet().toArray(String[]::new)));
      for (var turn :
          sql.select(TURNS.WORD, TURNS.PLAYER, TURNS.GAME)
              .from(
                  asked
                      .leftJoin(TURNS)
                      .on(
                          TURNS.WORD.eq(DSL.field("asked", String.class)),
                          TURNS.WITHDRAWN.isFalse()))) {
        if (turn.value1() != null) {
          uses.computeIfAbsent(turn.value1(), word -> new ArrayList<>())
              .add(new Use(turn.value2(), turn.value3()));
        }
      }
      studied.addAll(
          sql.select(CARDS.QUESTION)
              .from(CARDS)
              .where(CARDS.QUESTION.in(found.values()), CARDS.KIND.eq("anagrams"))
              .and(CARDS.RIGHT_ANSWERS.gt(0))
              .and(CARDS.STREAK.ge(0))
              .fetch(CARDS.QUESTION));
    }

    Familiarity familiarity(String word, Unsaved review) {
      if (!isUnknown(word, review)) {
        return Familiarity.KNOWN;
      }
      return untold.contains(word) ? Familiarity.UNTOLD : Familiarity.UNCOMMON;
    }

    private boolean isUnknown(String word, Unsaved review) {
      String player = requireNonNull(players.get(List.of(review.game(), review.turn().seat() + 1)));
      return uncommon.containsKey(word)
          && !(owners.contains(player) && studied.contains(uncommon.get(word)))
          && uses.getOrDefault(word, List.of()).stream()
              .noneMatch(
                  use -> use.player.equalsIgnoreCase(player) && !isLater(use.game, review.game()));
    }
  }

  /** A word that was played in a later game may have been learnt in between. */
  private boolean isLater(int game, int other) {
    OffsetDateTime one = dates.get(game);
    OffsetDateTime two = dates.get(other);
    return one != null && two != null && one.isAfter(two);
  }
}
