package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.Player;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Referee;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.Opponents;
import dev.rackql.internal.rows.Rows;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A game against the computer, for one thread. The person has seat 0, and moves first. */
public final class Match {
  private static final int HINTS = 5;
  public static final int PERSON = 0;
  public static final int COMPUTER = 1;

  private final Setup setup;
  private final String description;
  private final Level level;
  private final SearchBudget budget;
  private final String lexicon;
  private final Equipment equipment;
  private final Dawg words;
  private final Supplier<Analyst> hinter;
  private final Function<SearchBudget, Player> opponent;
  private Scorecard card;
  private boolean resigned;
  private boolean assisted;

  /** The description is the record's, which {@link Setup#of} reads as this setup. */
  Match(Finder finder, Setup setup, String description, Equipment equipment, SearchBudget budget) {
    this.budget = budget;
    this.setup = setup;
    this.description = description;
    this.level = Level.parse(String.valueOf(setup.level()));
    this.lexicon = finder.name();
    this.equipment = equipment;
    this.words = finder.table().dawg();
    Engine engine = Engine.of(finder.table());
    this.hinter =
        setup.vocabulary().avoidsOffence()
            ? engine.cleanAnalyst(equipment)
            : () -> engine.analyst(equipment);
    this.opponent =
        Opponents.of(
            level,
            setup.challenge(),
            engine.analyst(equipment, finder, setup.vocabulary()),
            finder.table());
    this.card = new Scorecard(setup, equipment, words);
  }

  void resume(GameRecord record) {
    card.replay(record.events());
    card.spend(
        Notes.timeIn(Notes.TIME_SO_FAR, record.pragma(Notes.TIME_SO_FAR)).orElse(Duration.ZERO));
    if (card.referee().awaitsLastWord()
        && !record.hasNote(Notes.STILL_OPEN)
        && !card.isLostOnTime()) {
      card.referee().accept();
    }
    resigned = SavedGame.isResigned(record);
    assisted = SavedGame.isAssisted(record);
  }

  private Game game() {
    return card.referee().game();
  }

  public Setup setup() {
    return setup;
  }

  public Level level() {
    return level;
  }

  public Vocabulary vocabulary() {
    return setup.vocabulary();
  }

  public String lexicon() {
    return lexicon;
  }

  /** Returns the position as the person sees it. */
  public Position view() {
    return game().view(PERSON);
  }

  public int score(int seat) {
    return card.score(seat);
  }

  public boolean isOver() {
    return resigned || card.isOver();
  }

  public boolean isComputersTurn() {
    return !isOver() && game().seat() == COMPUTER;
  }

  public boolean mayChallenge() {
    return !isOver() && !isComputersTurn() && card.referee().mayChallenge();
  }

  /** Whether the computer has made the game's last play, which the person may yet challenge. */
  public boolean awaitsLastWord() {
    return mayChallenge() && card.referee().awaitsLastWord();
  }

  /** A player's time, which is below zero in overtime. It is empty if the game has no clock. */
  public Optional<Duration> timeLeft(int seat) {
    return card.timeLeft(seat);
  }

  /** Runs the person's clock, if it is their turn. That may lose them the game. */
  public void spend(Duration time) {
    if (!isOver() && !isComputersTurn()) {
      card.spend(time);
    }
  }

  /** Says how the game ended. It is empty while the game goes on. */
  public String result() {
    if (resigned || card.isLostOnTime()) {
      return resigned ? Notes.RESIGNED : Notes.LOST_ON_TIME;
    }
    return isOver() ? Announcements.result(score(PERSON), score(COMPUTER)) : "";
  }

  /** Reads a move that the person typed, and checks it without playing it. */
  public Move read(String typed) {
    if (awaitsLastWord() && typed.strip().matches("(?i)pass|-|accept")) {
      return Move.pass(equipment.tiles());
    }
    return legal(() -> MoveText.parse(view().board(), game().rack(PERSON), typed));
  }

  /** Reads a play whose tiles were laid one by one, so that every small letter is a blank. */
  public Move read(String square, String word) {
    return legal(() -> Move.of(view().board(), MoveText.play(view().board(), square, word)));
  }

  private Move legal(Supplier<Move> reader) {
    checkGameGoesOn();
    Move move = reader.get();
    card.referee().check(move);
    return move;
  }

  private void checkPersonsTurn() {
    if (isOver() || isComputersTurn()) {
      throw new BadInputException(isOver() ? "The game is over." : "It is the computer's turn.");
    }
  }

  private void checkGameGoesOn() {
    checkPersonsTurn();
    if (awaitsLastWord()) {
      throw new BadInputException(Announcements.LAST_WORD);
    }
  }

  /** After the game's last play, a pass only accepts that play. */
  public void play(Move move) {
    if (awaitsLastWord() && move.tiles().isEmpty()) {
      card.referee().accept();
    } else {
      card.make(legal(() -> move));
    }
  }

  public void challenge() {
    checkPersonsTurn();
    if (setup.challenge() == ChallengeRule.VOID) {
      throw BadInputException.of(
          "This game has no challenges, as every word is checked.[ Start one with {challenge}.]");
    }
    card.challenge(card.referee().openPlay().isAcceptable());
  }

  /**
   * Lets the computer challenge the person's play if it wants to, and then move if it still may.
   */
  public void playComputer() {
    Referee referee = card.referee();
    if (referee.mayChallenge()) {
      OpenPlay play = referee.openPlay();
      if (think(player -> player.challenges(play, referee.rulings(), seed()))) {
        card.challenge(play.isAcceptable());
      } else {
        referee.accept();
      }
    }
    if (isComputersTurn()) {
      card.make(
          think(
              player ->
                  player.choose(
                      game().checks(), game().view(COMPUTER), referee.rulings(), seed())));
    }
  }

  private long seed() {
    return setup.seed() * 1000
        + card.played().stream().filter(event -> event.kind().isTurn()).count();
  }

  /** Asks the computer, while its clock runs. */
  private <T> T think(Function<Player, T> question) {
    long begun = System.nanoTime();
    SearchBudget affordable =
        card.timeLeft(COMPUTER)
            .map(left -> budget.within(Clock.share(left, game().view(COMPUTER))))
            .orElse(budget);
    T answer = question.apply(opponent.apply(affordable));
    card.spend(Duration.ofNanos(System.nanoTime() - begun));
    return answer;
  }

  /** Takes back a resignation or a loss on time, or else the person's last move or challenge. */
  public void undo() {
    if (!resigned) {
      List<Event> played = card.played();
      int kept = card.isLostOnTime() ? played.size() : lastDecision(played);
      if (kept < 0) {
        throw new BadInputException("There is no move to take back.");
      }
      card = new Scorecard(setup, equipment, words);
      card.replay(played.subList(0, kept));
      markAssisted();
    }
    resigned = false;
  }

  /** The index of the person's last turn or challenge, or -1. */
  private static int lastDecision(List<Event> events) {
    return IntStream.range(0, events.size())
        .filter(i -> events.get(i).kind().isTurn() == (events.get(i).seat() == PERSON))
        .max()
        .orElse(-1);
  }

  public void resign() {
    checkGameGoesOn();
    resigned = true;
  }

  /** Notes in the record that the person has had a hint, or has taken a move back. */
  public void markAssisted() {
    assisted = true;
  }

  public Rows hint() {
    checkGameGoesOn();
    markAssisted();
    return AnalyzeRequest.rows(view(), hinter.get().analyze(view(), HINTS, budget, Caller.SILENT));
  }

  /** Lists the events. For the computer's exchanges, it gives only the number of tiles. */
  public List<Turn> turns() {
    return new Replay(record(), equipment)
        .steps().stream()
            .map(
                step -> {
                  Move move = step.move();
                  boolean hidden =
                      move != null && move.isExchange() && step.event().seat() == COMPUTER;
                  return new Turn(
                      step.event().seat(),
                      step.event().kind(),
                      step.event().isVerdict(),
                      hidden ? "exchange " + requireNonNull(move).tiles().size() : step.text(),
                      step.score(),
                      step.total(),
                      step.before().board());
                })
            .toList();
  }

  /** Lists the events from the person's last move or challenge on. */
  public List<Turn> recentTurns() {
    return turns().stream().skip(Math.max(0, lastDecision(card.played()))).toList();
  }

  /** Says what came of each challenge among the recent turns. */
  public List<String> verdicts() {
    if (resigned || card.isLostOnTime()) {
      return List.of();
    }
    List<Turn> turns = turns();
    return IntStream.range(turns.size() - recentTurns().size(), turns.size())
        .filter(i -> turns.get(i).isVerdict())
        .mapToObj(i -> Announcements.verdict(turns.get(i - 1), turns.get(i)))
        .toList();
  }

  /** One event, and the board before it. */
  public record Turn(
      int seat, Kind kind, boolean isVerdict, String move, int score, int total, Board before) {}

  public GameRecord record() {
    var saved =
        new SavedGame(description, equipment, lexicon, card.events(), card.soFar(), assisted);
    if (resigned || card.isLostOnTime()) {
      return saved.endedBy(result());
    }
    return isOver()
        ? saved.finished()
        : saved.unfinished(game().rack(PERSON), card.referee().awaitsLastWord());
  }

  /** Returns the record, without the computer's racks until the game is over. */
  public GameRecord openRecord() {
    return isOver() ? record() : SavedGame.withoutSecrets(new Replay(record(), equipment));
  }
}
