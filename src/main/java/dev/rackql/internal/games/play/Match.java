package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A game against the computer, for one thread. The person has seat 0, and moves first. */
public final class Match {
  private static final int HINTS = 5;
  public static final int PERSON = 0;
  public static final int COMPUTER = 1;

  private final Setup setup;
  private final Level level;
  private final SearchBudget budget;
  private final String lexicon;
  private final Equipment equipment;
  private final Dawg words;
  private final Supplier<Analyst> hinter;
  private final Analyst opponent;
  private final List<Move> moves = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private Game game;
  private boolean resigned;
  private boolean assisted;

  Match(Finder finder, Setup setup, Equipment equipment, SearchBudget budget) {
    this.budget = budget;
    this.setup = setup;
    this.level = Level.parse(String.valueOf(setup.level()));
    this.lexicon = finder.name();
    this.equipment = equipment;
    this.words = finder.table().dawg();
    Engine engine = Engine.of(finder.table());
    this.hinter =
        setup.vocabulary().avoidsOffence()
            ? engine.cleanAnalyst(equipment)
            : () -> engine.analyst(equipment);
    this.opponent = engine.analyst(equipment, finder, setup.vocabulary());
    this.game = deal();
  }

  private Game deal() {
    return new Game(setup.position(equipment), words, setup.seed());
  }

  /** Plays the record's turns again. The seed deals the same tiles, so the bag is as it was. */
  void resume(GameRecord record) {
    for (Replay.Step step : new Replay(record, equipment).steps()) {
      if (step.event().kind().isTurn()) {
        Move move = step.move();

        Rack rack = game.rack(game.seat());
        if (move == null
            || game.isOver()
            || step.event().seat() != game.seat()
            || !step.before().rack().equals(rack)
            || !rack.contains(move.tiles())) {
          throw new BadInputException(
              "Turn " + step.turn() + " does not fit this game's draws. Was the file edited?");
        }
        make(move);
      }
    }
    resigned = SavedGame.isResigned(record);
    assisted = SavedGame.isAssisted(record);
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
    return game.view(PERSON);
  }

  public int score(int seat) {
    return game.score(seat);
  }

  public boolean isOver() {
    return resigned || game.isOver();
  }

  public boolean isComputersTurn() {
    return !isOver() && game.seat() == COMPUTER;
  }

  public boolean isResigned() {
    return resigned;
  }

  /** Reads a move that the person typed, and checks it without playing it. */
  public Move read(String typed) {
    return legal(() -> MoveText.parse(view().board(), game.rack(PERSON), typed));
  }

  /** Reads a play whose tiles were laid one by one, so that every small letter is a blank. */
  public Move read(String square, String word) {
    return legal(() -> Move.of(view().board(), MoveText.play(view().board(), square, word)));
  }

  private Move legal(Supplier<Move> reader) {
    checkPersonsTurn();
    Move move = reader.get();
    game.check(move);
    return move;
  }

  private void checkPersonsTurn() {
    if (isOver() || isComputersTurn()) {
      throw new BadInputException(isOver() ? "The game is over." : "It is the computer's turn.");
    }
  }

  public void play(Move move) {
    make(legal(() -> move));
  }

  public void playComputer() {
    make(
        new Bot(level, opponent, budget)
            .choose(game.view(COMPUTER), setup.seed() * 1000 + moves.size()));
  }

  private void make(Move move) {
    int seat = game.seat();
    events.add(
        Event.of(
            game.view(seat).board(), move, seat, game.rack(seat), game.score(seat) + move.score()));
    moves.add(move);
    game.make(move);
    for (int player : List.of(seat, 1 - seat)) {
      int points = game.adjustment(player);
      boolean out = game.rack(player).isEmpty();
      if (game.isOver() && (out || points != 0)) {
        String left = game.rack(out ? 1 - player : player).toUpperCase();
        events.add(
            new Event(
                out ? Kind.RACK_BONUS : Kind.RACK_PENALTY,
                player,
                out ? "" : left,
                "",
                left,
                points,
                game.score(player),
                ""));
      }
    }
  }

  /** Takes back a resignation, or else the person's last move and the reply to it. */
  public void undo() {
    if (!resigned) {
      if (moves.isEmpty()) {
        throw new BadInputException("There is no move to take back.");
      }
      List<Move> kept = List.copyOf(moves.subList(0, (moves.size() - 1) / 2 * 2));
      moves.clear();
      events.clear();
      game = deal();
      kept.forEach(this::make);
      markAssisted();
    }
    resigned = false;
  }

  public void resign() {
    checkPersonsTurn();
    resigned = true;
  }

  /** Notes in the record that the person has had a hint, or has taken a move back. */
  public void markAssisted() {
    assisted = true;
  }

  public Rows hint() {
    checkPersonsTurn();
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
                      hidden ? "exchange " + requireNonNull(move).tiles().size() : step.text(),
                      step.score(),
                      step.total(),
                      step.before().board());
                })
            .toList();
  }

  /** One event, and the board before it. */
  public record Turn(int seat, Kind kind, String move, int score, int total, Board before) {}

  public GameRecord record() {
    var saved = new SavedGame(setup, equipment, lexicon, List.copyOf(events), assisted);
    if (resigned) {
      return saved.resigned();
    }
    return isOver() ? saved.finished() : saved.unfinished(game.rack(PERSON));
  }

  /** Returns the record, without the computer's racks until the game is over. */
  public GameRecord openRecord() {
    return isOver() ? record() : SavedGame.withoutSecrets(new Replay(record(), equipment));
  }
}
