package dev.rackql.internal.study;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.CheckRequest;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;

/** The words that a player has typed for one card so far, and the grade that they earn. */
public final class Attempt {
  /** {@code bs-} is two front hooks, and {@code -s} a back one. */
  private static final Pattern HOOKS = Pattern.compile("-(.+)|(.+)-");

  private final Question question;
  private final TileSet tiles;
  private final byte[] asked;
  private final List<Shown> answers;
  private final Set<String> typed = new LinkedHashSet<>();

  /**
   * A right answer, with the hooks and the definition that are shown beside it.
   *
   * @param isNew whether it is marked as a word that an older lexicon lacks
   */
  public record Shown(
      String word,
      String frontHooks,
      String backHooks,
      @Nullable String definition,
      boolean isNew) {}

  /**
   * One typed word, and what it turned out to be.
   *
   * @param word in capitals if it was judged, and otherwise as the player would type it
   */
  public record Guess(Verdict verdict, String word) {}

  public enum Verdict {
    RIGHT,
    NOT_A_WORD,
    /** It is not spelt with the card's tiles, so the player cannot have meant it. */
    TYPO,
    REPEATED,
    NOT_TILES,
    /** A hook was typed alone, with no dash to say at which end it goes. */
    NO_END;

    /** Whether it counts against the card. */
    public boolean isWrong() {
      return this == NOT_A_WORD;
    }

    /** Whether something was typed that is no answer, whether or not it counts. */
    public boolean isSlip() {
      return this != RIGHT && this != REPEATED;
    }
  }

  private Attempt(Question question, WordTable words, Predicate<String> isNew) {
    this.question = question;
    this.tiles = words.tiles();
    this.asked = requireNonNullElse(question.kind().letters(tiles, question.text()), new byte[0]);
    List<String> solution = Solution.of(question, words).words();
    answers =
        words
            .sql()
            .select(WORDS.WORD, WORDS.FRONT_HOOKS, WORDS.BACK_HOOKS, WORDS.DEFINITION)
            .from(WORDS)
            .where(WORDS.WORD.in(solution))
            .orderBy(WORDS.WORD)
            .fetch(
                Records.mapping(
                    (word, front, back, definition) ->
                        new Shown(word, front, back, definition, isNew.test(word))));
  }

  /** {@code older} names the lexicon to mark new words against, or is null for no marks. */
  public static Attempt at(Question question, @Nullable String older, Scope scope) {
    return scope.read(finder -> new Attempt(question, finder.table(), newSince(older, finder)));
  }

  /** Throws if there is no such lexicon. */
  public static Predicate<String> newSince(@Nullable String older, Finder finder) {
    if (older == null) {
      return word -> false;
    }
    Finder other = BadInputException.reading("mark-new", () -> finder.on(older));
    return word -> !CheckRequest.isValid(word, other);
  }

  /** Takes any number of words, with spaces or commas between. */
  public List<Guess> guess(String line) {
    Limits.within(Limits.TYPED_CHARS, line);
    return Pattern.compile("[\\h\\v,]+")
        .splitAsStream(line)
        .filter(not(String::isEmpty))
        .flatMap(this::spelt)
        .map(this::judge)
        .toList();
  }

  private Stream<String> spelt(String entry) {
    Matcher hooks = HOOKS.matcher(entry);
    boolean areHooks = question.kind() == Kind.HOOKS && hooks.matches();
    byte[] letters =
        areHooks ? tiles.trySpell(requireNonNullElse(hooks.group(1), hooks.group(2))) : null;
    if (letters == null) {
      return Stream.of(entry);
    }
    return IntStream.range(0, letters.length)
        .mapToObj(i -> tiles.tile(letters[i]).text())
        .map(hook -> hooks.group(1) == null ? hook + question.text() : question.text() + hook);
  }

  private Guess judge(String entry) {
    byte[] letters = tiles.trySpell(entry);
    if (letters == null || letters.length == 0 || letters.length > Limits.WORD_TILES) {
      return new Guess(Verdict.NOT_TILES, entry);
    }
    String word = tiles.text(letters);
    String capitals = tiles.upper(word);
    if (!isAnswer(word) && !usesTheTiles(letters)) {
      boolean mayBeHooks =
          question.kind() == Kind.HOOKS
              && letters.length <= asked.length
              && !Arrays.equals(letters, asked);
      return mayBeHooks ? new Guess(Verdict.NO_END, word) : new Guess(Verdict.TYPO, capitals);
    }
    if (!typed.add(word)) {
      return new Guess(Verdict.REPEATED, capitals);
    }
    return new Guess(isAnswer(word) ? Verdict.RIGHT : Verdict.NOT_A_WORD, capitals);
  }

  /** Whether the letters would answer the card, if they were a word. */
  private boolean usesTheTiles(byte[] letters) {
    if (question.kind() == Kind.ANAGRAMS) {
      return Rack.of(tiles, letters).equals(Rack.of(tiles, asked));
    }
    return Arrays.equals(letters, 1, letters.length, asked, 0, asked.length)
        || Arrays.equals(letters, 0, letters.length - 1, asked, 0, asked.length);
  }

  public boolean isAnswer(String entry) {
    return answers.stream()
        .anyMatch(answer -> tiles.asTiles(answer.word).equals(tiles.fold(entry)));
  }

  public List<Shown> answers() {
    return answers;
  }

  /** Each word once, in the order typed, with spaces between. */
  public String typed() {
    return String.join(" ", typed);
  }

  public List<String> found() {
    return typed.stream().filter(this::isAnswer).toList();
  }

  public List<String> wrong() {
    return typed.stream().filter(not(this::isAnswer)).toList();
  }

  /** A word with no hooks has nothing to find, so only its player can say when they are done. */
  public boolean isComplete() {
    return !answers.isEmpty() && found().size() == answers.size();
  }

  /** Typing a wrong word counts as a miss, because in a game it would lose the turn. */
  public Grade grade() {
    return found().size() == answers.size() && wrong().isEmpty() ? Grade.GOOD : Grade.AGAIN;
  }
}
