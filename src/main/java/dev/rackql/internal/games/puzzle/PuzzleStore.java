package dev.rackql.internal.games.puzzle;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static dev.rackql.internal.store.schema.tables.Puzzles.PUZZLES;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.lexicon.WordTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** One lexicon's rows of {@code puzzles}. Whatever it writes has been checked against its words. */
public record PuzzleStore(WordTable words) {
  private static final String RIGHT = "right";

  private DSLContext sql() {
    return words.publicSql();
  }

  private Condition isOurs() {
    return PUZZLES.LEXICON.eq(words.lexicon().name());
  }

  /** The best play's word, or an empty text, by the question. */
  public Map<String, String> wordsByQuestion() {
    return sql()
        .select(PUZZLES.QUESTION, DSL.coalesce(PUZZLES.WORD, ""))
        .from(PUZZLES)
        .where(isOurs())
        .fetchMap(row -> row.value1(), row -> row.value2());
  }

  /** It is empty if there is none, or it has no answer. */
  public Optional<Puzzle> find(String question) {
    return sql()
        .select(PUZZLES.fields())
        .from(PUZZLES)
        .where(isOurs(), PUZZLES.QUESTION.eq(question), PUZZLES.BEST.isNotNull())
        .fetchOptional(this::puzzle);
  }

  private Puzzle puzzle(org.jooq.Record row) {
    Position position =
        Cgp.parse(
            row.get(PUZZLES.CGP), EquipmentText.read(row.get(PUZZLES.EQUIPMENT), words.tiles()));
    List<Puzzle.Judged> moves =
        row.get(PUZZLES.MOVES)
            .lines()
            .map(line -> line.split(" ", 3))
            .map(
                parts ->
                    new Puzzle.Judged(
                        MoveText.read(position.board(), parts[2]),
                        new BigDecimal(parts[1]),
                        parts[0].equals(RIGHT)))
            .toList();
    Integer game = row.get(PUZZLES.GAME);
    return new Puzzle(
        row.get(PUZZLES.QUESTION),
        position,
        moves,
        game == null ? null : new Puzzle.Source(game, row.get(PUZZLES.TURN)));
  }

  /** In the order of the table's columns. */
  private List<?> row(Puzzle puzzle, String digest) {
    Board board = puzzle.position().board();
    Optional<Puzzle> answered = Optional.of(puzzle).filter(Puzzle::hasAnswer);
    Puzzle.Source source = puzzle.source();
    return Arrays.asList(
        words.lexicon().name(),
        puzzle.question(),
        Cgp.write(puzzle.position()),
        answered.map(each -> MoveText.of(board, each.best())).orElse(null),
        answered.map(Puzzle::word).orElse(null),
        answered.map(Puzzle::margin).orElse(null),
        source == null ? null : source.game(),
        source == null ? null : source.turn(),
        EquipmentText.write(board.equipment()),
        puzzle.moves().stream()
            .map(
                each ->
                    (each.isRight() ? RIGHT : "wrong")
                        + " "
                        + each.loss()
                        + " "
                        + MoveText.spelt(board, each.move()))
            .collect(joining("\n")),
        digest);
  }

  /** A puzzle, with the digest of the plays that its answer was confirmed among. */
  public record Confirmed(Puzzle puzzle, String digest) {
    /** Call it with the words that the puzzle was found with. */
    public static Confirmed of(Puzzle puzzle, Analyst analyst, String lexiconHash) {
      return new Confirmed(
          puzzle, new PuzzleSearch(analyst, () -> false).playsDigest(puzzle, lexiconHash));
    }
  }

  /** Adds the puzzles whose questions this lexicon lacks. */
  public void add(List<Confirmed> puzzles, Progress progress) {
    JdbcBatch.insertMissing(
        sql(),
        PUZZLES,
        List.of(PUZZLES.fields()),
        List.of(PUZZLES.LEXICON, PUZZLES.QUESTION),
        checkedRows(puzzles, progress).stream());
  }

  /** Searches each puzzle again if the words have changed what its answer depends on. */
  private List<List<?>> checkedRows(List<Confirmed> puzzles, Progress progress) {
    if (puzzles.isEmpty()) {
      return List.of();
    }
    Engine engine = Engine.of(words);
    String hash = words.lexicon().hash();
    List<@Nullable Analyst> analysts = new ArrayList<>();
    for (Confirmed each : puzzles) {
      Equipment equipment = each.puzzle.position().board().equipment();
      analysts.add(equipment.tiles().spellsLike(words.tiles()) ? engine.analyst(equipment) : null);
    }
    return new Workers<>(SearchOptions.CORES, () -> puzzles)
        .map(
            puzzles.size(),
            progress,
            "Checking the positions",
            (all, i) -> {
              Confirmed old = all.get(i);
              Analyst analyst = analysts.get(i);
              if (analyst == null) {
                return row(old.puzzle.with(List.of()), "");
              }
              Confirmed now = Confirmed.of(old.puzzle, analyst, hash);
              if (!now.digest.equals(old.digest)) {
                now =
                    Confirmed.of(
                        new PuzzleSearch(analyst, () -> false).again(old.puzzle), analyst, hash);
              }
              return row(now.puzzle, now.digest);
            });
  }

  /** Reads rows of any database or lexicon, for use with this one's tiles. */
  private List<Confirmed> read(DSLContext from, String lexicon, Predicate<String> isWanted) {
    return from
        .select(PUZZLES.fields())
        .from(PUZZLES)
        .where(PUZZLES.LEXICON.eq(lexicon))
        .fetch()
        .stream()
        .filter(row -> isWanted.test(row.get(PUZZLES.QUESTION)))
        .map(row -> new Confirmed(puzzle(row), row.get(PUZZLES.PLAYS_DIGEST)))
        .toList();
  }

  /** Call it when the lexicon's words have changed. */
  public void recheck(Progress progress) {
    List<Confirmed> all = read(sql(), words.lexicon().name(), question -> true);
    sql().deleteFrom(PUZZLES).where(isOurs()).execute();
    add(all, progress);
  }

  /** Copies the puzzles of cards that are moving here from another lexicon. */
  public void copy(String lexicon, Set<String> questions, Progress progress) {
    add(read(sql(), lexicon, questions::contains), progress);
  }

  /** Adds another database's puzzles. Call it after the games have been merged. */
  public void merge(MergeSource incoming, Progress progress) {
    String name = words.lexicon().name();
    Set<String> known = new HashSet<>(wordsByQuestion().keySet());
    Snapshot since = incoming.since();
    if (since != null) {
      known.addAll(
          since
              .publicSql()
              .select(PUZZLES.QUESTION)
              .from(PUZZLES)
              .where(isOurs())
              .fetch(PUZZLES.QUESTION));
    }
    DSLContext theirs = incoming.theirs().publicSql();
    List<Confirmed> fresh = read(theirs, name, not(known::contains));
    Map<Puzzle.Source, Puzzle.Source> turns =
        turnsHere(
            fresh.stream().flatMap(each -> Stream.ofNullable(each.puzzle.source())).toList(),
            theirs);
    add(
        fresh.stream()
            .map(
                each ->
                    new Confirmed(each.puzzle.from(turns.get(each.puzzle.source())), each.digest))
            .toList(),
        progress);
  }

  /** A game may have another id here, so each turn is found again by its position. */
  private Map<Puzzle.Source, Puzzle.Source> turnsHere(
      List<Puzzle.Source> there, DSLContext theirs) {
    Map<String, Puzzle.Source> byPosition = new HashMap<>();
    for (Puzzle.Source turn : there) {
      theirs
          .select(TURNS.CGP)
          .from(TURNS)
          .where(TURNS.GAME.eq(turn.game()), TURNS.TURN.eq(turn.turn()))
          .forEach(row -> byPosition.put(row.value1(), turn));
    }
    Map<Puzzle.Source, Puzzle.Source> here = new HashMap<>();
    if (!byPosition.isEmpty()) {
      sql()
          .select(TURNS.CGP, TURNS.GAME, TURNS.TURN)
          .from(TURNS)
          .where(TURNS.CGP.in(byPosition.keySet()))
          .forEach(
              row ->
                  here.putIfAbsent(
                      byPosition.get(row.value1()), new Puzzle.Source(row.value2(), row.value3())));
    }
    return here;
  }

  /** Deletes the puzzles, of every lexicon, whose cards have gone. */
  public static void deleteUnused(DSLContext sql) {
    sql.deleteFrom(PUZZLES)
        .whereNotExists(
            DSL.selectOne()
                .from(CARDS)
                .where(CARDS.QUESTION.eq(PUZZLES.QUESTION), CARDS.LEXICON.eq(PUZZLES.LEXICON)))
        .execute();
  }
}
