package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.puzzle.Puzzle;
import dev.rackql.internal.games.puzzle.PuzzleJudge;
import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Question;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One try at a card of the kind position: its hints, the verdict on a move, and the grade. */
public final class Drill {
  private final Puzzle puzzle;
  private final PuzzleJudge judge;
  private final @Nullable String definition;

  /**
   * What the player is told afterwards.
   *
   * @param typed the move that was tried, or an empty text
   * @param label what the move is that the explanation sets beside the best
   */
  public record Result(
      Grade grade, String typed, String remark, String label, PuzzleJudge.Verdict verdict) {}

  private Drill(Question question, Finder finder) {
    this.puzzle =
        new PuzzleStore(finder.table())
            .find(question.text())
            .orElseThrow(
                () ->
                    BadInputException.of(
                        "%s has no card %s.", finder.name(), quote(question.text())));
    this.judge =
        new PuzzleJudge(
            puzzle, Engine.of(finder.table()).analyst(puzzle.position().board().equipment()));
    String word = puzzle.word();
    String meaning = word == null ? null : finder.definition(word);
    this.definition =
        word == null || meaning == null ? null : finder.tiles().upper(word) + ": " + meaning;
  }

  public static Drill at(Question question, Scope scope) {
    return scope.read(finder -> new Drill(question, finder));
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** The best play's word with its meaning, if the lexicon has that. */
  public Optional<String> definition() {
    return Optional.ofNullable(definition);
  }

  /**
   * Says where the position is from, and whether it is a repeat, so that one is not taken for a
   * bug.
   */
  public String introduction(int seen) {
    Puzzle.Source source = puzzle.source();
    String from =
        source == null ? "" : " from game %s, turn %s".formatted(source.game(), source.turn());
    String board = puzzle.position().board().layout().name();
    String unusual = board.equals("standard") ? "" : " The board is " + board + ".";
    return (seen == 0
            ? "A new position" + from + "."
            : "A repeat: you have answered this position%s %s."
                .formatted(from.isEmpty() ? "" : from + ",", seen == 1 ? "once" : seen + " times"))
        + unusual;
  }

  /** Call it while the player looks at the board. */
  public void prepare() {
    judge.prepare();
  }

  /**
   * {@code move} is null if the player gives up. One or two hints make it hard, and all of them a
   * miss.
   */
  public Result answer(@Nullable Move move, int hints) {
    PuzzleJudge.Verdict verdict = move == null ? judge.giveUp() : judge.judge(move);
    Grade grade =
        !verdict.isRight() || hints >= puzzle.hints().size()
            ? Grade.AGAIN
            : hints > 0 ? Grade.HARD : Grade.GOOD;
    String label = verdict.compared().equals(move) ? "yours" : "worse";
    String typed = move == null ? "" : MoveText.of(puzzle.position().board(), move);
    return new Result(grade, typed, remark(verdict, hints), label, verdict);
  }

  private String remark(PuzzleJudge.Verdict verdict, int hints) {
    String best = named(puzzle.best());
    Move tried = verdict.tried();
    if (tried == null || !verdict.isRight()) {
      return (tried == null ? "" : "Wrong. ") + "The best move is " + best + ".";
    }
    String right = hints == 0 ? "Right" : "Right, with " + Counts.of(hints, "hint");
    return tried.equals(puzzle.best())
        ? right + ": " + best + "."
        : right + ": " + named(tried) + " is about as good as " + best + ".";
  }

  private String named(Move move) {
    return MoveText.of(puzzle.position().board(), move)
        + (move.isPlay() ? " for " + move.score() : "");
  }
}
