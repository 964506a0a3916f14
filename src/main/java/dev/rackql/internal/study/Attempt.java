package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.tiles.TileSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;

/** What a player has typed for a card so far, and what it comes to. */
public final class Attempt {
  /** {@code bs-} is two front hooks, and {@code -s} a back one. */
  private static final Pattern HOOKS = Pattern.compile("-(.+)|(.+)-");

  private final Question question;
  private final TileSet tiles;
  private final Dawg dawg;
  private final List<Shown> answers;
  private final Set<String> typed = new LinkedHashSet<>();

  /** An answer, with what is shown of it. */
  public record Shown(
      String word, String frontHooks, String backHooks, @Nullable String definition) {}

  /** What one typed word turned out to be. */
  public record Guess(Verdict verdict, String remark) {}

  public enum Verdict {
    RIGHT,
    /** It counts against the card. */
    WRONG,
    /** It was typed before, or is no run of tiles. */
    IGNORED
  }

  private Attempt(Question question, WordTable words) {
    this.question = question;
    this.tiles = words.tiles();
    this.dawg = words.dawg();
    List<String> solution = Solution.of(question, words).words();
    answers =
        words
            .sql()
            .select(WORDS.WORD, WORDS.FRONT_HOOKS, WORDS.BACK_HOOKS, WORDS.DEFINITION)
            .from(WORDS)
            .where(WORDS.WORD.in(solution))
            .orderBy(WORDS.WORD)
            .fetch(Records.mapping(Shown::new));
  }

  public static Attempt at(Question question, Scope scope) {
    return scope.read(finder -> new Attempt(question, finder.table()));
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
      return new Guess(
          Verdict.IGNORED, quote(entry) + " cannot be made of tiles, so it is ignored.");
    }
    String word = tiles.text(letters);
    String capitals = tiles.upper(word);
    if (question.kind() == Kind.HOOKS && !word.contains(question.text())) {
      return new Guess(
          Verdict.IGNORED,
          "Type the whole word, or say which end: %s- or -%s.".formatted(word, word));
    }
    if (!typed.add(word)) {
      return new Guess(Verdict.IGNORED, "You have typed " + capitals + " already.");
    }
    if (isAnswer(word)) {
      return new Guess(Verdict.RIGHT, capitals);
    }
    return new Guess(
        Verdict.WRONG,
        capitals + (dawg.contains(letters) ? " is a word, but no answer." : " is not a word."));
  }

  public boolean isAnswer(String entry) {
    return answers.stream().anyMatch(answer -> answer.word.equals(tiles.fold(entry)));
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

  /** On a board, a word that is none loses the turn, so it is as bad as a miss. */
  public Grade grade() {
    return found().size() == answers.size() && wrong().isEmpty() ? Grade.GOOD : Grade.AGAIN;
  }
}
