package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Opens a game against the computer.
 *
 * @param saved the game to resume, which has its own lexicon, level, rules, clock, equipment and
 *     vocabulary, though it becomes clean if that is asked for; null for a new game
 * @param start where a new game begins, with the person to move
 * @param clock the minutes for each side; null for a game with no clock
 */
public record PlayRequest(
    @Nullable GameRecord saved,
    GivenPosition start,
    @Nullable String level,
    @Nullable String challenge,
    @Nullable String clock,
    Vocabulary vocabulary,
    SearchOptions searchOptions)
    implements Request<Match> {
  private static final String USUAL_LEVEL = "5";
  private static final Duration USUAL_TIME = Duration.ofSeconds(2);

  @Override
  public Match run(Scope scope) {
    Map<String, String> inherited = inheritedSettings();
    Level asked =
        Level.parse(requireNonNullElse(level, inherited.getOrDefault("level", USUAL_LEVEL)));
    if (asked.number() < 1) {
      throw BadInputException.of("{level} is from 1 to 10.");
    }
    String ruleName = challenge == null ? inherited.get("challenge") : challenge;
    String minutes = clock == null ? inherited.get("clock") : clock;
    ChallengeRule rule = ruleName == null ? null : ChallengeRule.parse(ruleName);
    Clock time = minutes == null ? null : Clock.parse(minutes);
    SearchBudget budget = searchOptions.budget(USUAL_TIME, scope.caller());
    if (saved == null) {
      return scope.read(
          finder ->
              begin(
                  start.lexicon(finder),
                  asked,
                  requireNonNullElse(rule, ChallengeRule.VOID),
                  time,
                  budget));
    }
    Setup own = SavedGame.setupOf(saved);
    if ((rule != null && rule != own.challenge()) || (time != null && !time.equals(own.clock()))) {
      scope
          .caller()
          .warn("a saved game keeps its own challenge rule and clock.[ {new} starts another.]");
    }
    return scope.withLexicon(saved.pragma("lexicon")).read(finder -> resume(finder, saved, budget));
  }

  /**
   * A game that the page gave out before its end has no seed, so it goes on as a new one with the
   * same settings.
   */
  private Map<String, String> inheritedSettings() {
    String text = start.text();
    return text != null && GcgReader.looksLike(text)
        ? Setup.settingsWithoutSeed(GcgReader.parse(text))
        : Map.of();
  }

  private Match begin(
      Finder finder, Level asked, ChallengeRule rule, @Nullable Clock time, SearchBudget budget) {
    Position position = start.read(finder);
    if (position.bagSize() == 0 && !position.board().isEmpty()) {
      checkEndgame(position);
    }
    String from = start.text() == null && start.rack() == null ? null : Cgp.write(position);
    EquipmentSpec files = start.spec().absolute();
    var setup =
        new Setup(
            asked.number(),
            searchOptions.seed(),
            vocabulary,
            rule,
            time,
            null,
            from,
            files.tiles(),
            files.board());
    Equipment equipment = position.board().equipment();
    return new Match(finder, setup, setup.description(equipment), equipment, budget);
  }

  /** An empty bag cannot fill a rack, so the position has to give the person's whole rack. */
  private static void checkEndgame(Position position) {
    if (position.isOver()) {
      throw BadInputException.of("That game is over.[ Go back in it with {turn}.]");
    }
    if (position.rack().isEmpty() || !position.isRackWhole()) {
      throw BadInputException.of(
          "The bag is empty, so the game needs the whole rack.[ Give it with {rack}.]");
    }
  }

  private Match resume(Finder finder, GameRecord record, SearchBudget budget) {
    EquipmentSpec own = SavedGame.specOf(record).movedTo(start.spec());
    if (!start.spec().equals(EquipmentSpec.USUAL) && !start.spec().absolute().equals(own)) {
      finder.caller().warn("a saved game keeps its own board and tiles.");
    }
    Setup before = SavedGame.setupOf(record);
    Setup setup =
        (vocabulary.avoidsOffence() ? before.clean() : before).with(own.tiles(), own.board());
    Equipment equipment = new Positions(finder, own).equipment(Stated.of(record));
    // The page and the stored games know a game by its description, so that is not worded anew.
    String description =
        setup.equals(before) ? record.pragma("description") : setup.description(equipment);
    var match = new Match(finder, setup, description, equipment, budget);
    match.resume(record);
    return match;
  }
}
