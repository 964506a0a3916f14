package dev.rackql.internal.cli.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.BoardPicture;
import dev.rackql.internal.cli.term.Prompter;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.cli.term.Terminals;
import dev.rackql.internal.output.Ansi;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.AnswerRequest.QuizDetails;
import dev.rackql.internal.study.Attempt;
import dev.rackql.internal.study.Drill;
import dev.rackql.internal.study.Prompt;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The conversation of a quiz: show a card, take words, show its answers. */
final class TerminalQuiz {
  /** The reply at the end of the input. It cannot be the answer to any card. */
  private static final String END = "/quit";

  private static final String CLEAR_SCREEN = "\u001b[H\u001b[2J";

  private static final Pattern GRADE = Pattern.compile("[1-4]|again|hard|good|easy");
  private static final String HELP =
      """
        WORD ...      answers, on one line or many. For hooks, also b- and -s
        8H WORD       a move, for a position. There, hint helps and lowers the grade
        Enter         show the answers. If you typed none, you then give the grade
        1, 2, 3, 4    change the last grade to again, hard, good or easy;
                      after a wrong word or a typo, grade this card
        undo, help, quit
      """;

  private final Quiz quiz;
  private final Options options;
  private final Streams streams;
  private final Scope scope;

  /** The latest first. */
  private final Deque<Given> given = new ArrayDeque<>();

  private @Nullable Prompt undone;

  /** The card whose answers were printed last, if they are on a screen that can be cleared. */
  private @Nullable Question onScreen;

  private boolean hasQuit;

  /** Whether something that is no answer has been typed, or a hint taken, for the present card. */
  private boolean hasSlipped;

  private record Given(Prompt prompt, QuizDetails details, Grade grade) {}

  /**
   * How the cards are asked.
   *
   * @param older the lexicon to mark new words against
   * @param timer how long the player has for a card of words
   * @param hidesCount whether the player must decide, as at the board, when there are no more
   *     answers
   */
  record Options(
      Prompt.Order order, @Nullable String older, @Nullable Duration timer, boolean hidesCount) {}

  TerminalQuiz(Quiz quiz, Options options, Session session) {
    this.quiz = quiz;
    this.options = options;

    this.streams = session.streams;
    this.scope = session.scope();
  }

  void run() {
    // A wrong name is refused now, and not once the first card has been asked.
    scope.read(finder -> Attempt.newSince(options.older(), finder));
    if (left().next() != null) {
      streams.print(HELP);
      Terminals.withPrompt(streams, END, this::askAll);
    }
    long right = given.stream().filter(each -> each.grade.isRight()).count();
    String tally = "Right: " + right + " of " + Counts.of(given.size(), "answer") + ". ";
    streams.print((given.isEmpty() ? "" : tally) + outlook(left()) + "\n");
  }

  private Quiz.Left left() {
    int asked = (int) given.stream().filter(each -> each.prompt.isNew()).count();
    return new Quiz(quiz.deck(), Math.max(0, quiz.fresh() - asked)).run(scope);
  }

  private String outlook(Quiz.Left left) {
    if (left.cards() == 0) {
      return scope.read(Finder::name)
          + " has no cards. Start with: rackql study add --length 7 --limit 500";
    }
    if (left.next() != null) {
      return "Left: " + counts(left) + ".";
    }
    OffsetDateTime later = left.later();
    String until =
        later == null
            ? ""
            : " until " + later.toLocalDate() + " " + later.toLocalTime().withSecond(0).withNano(0);
    return "Nothing is due" + until.replace(" 00:00", "") + ".";
  }

  private static String counts(Quiz.Left left) {
    return left.due() + " due, " + left.missed() + " missed, " + left.fresh() + " new";
  }

  private void askAll(Prompter ask) {
    while (!hasQuit) {
      Quiz.Left left = left();
      Prompt prompt = undone != null ? undone : left.next();
      undone = null;
      if (prompt != null && prompt.question().equals(onScreen)) {
        hideAnswers(ask);
      } else if (prompt != null && prompt.question().kind() == Kind.POSITION) {
        drill(prompt, left, ask);
      } else if (prompt != null) {
        show(prompt, left);
        play(prompt, ask);
      } else {
        hasQuit =
            !runIfCommand(ask.apply("That is all. Enter ends; undo or 1 to 4 mends the last: "))
                || hasQuit;
      }
    }
  }

  /** A missed card comes straight back if it is the last, so its answers must first go. */
  private void hideAnswers(Prompter ask) {
    if (!runIfCommand(ask.apply("Enter hides the answers, and asks the card again: "))) {
      streams.print(CLEAR_SCREEN);
      onScreen = null;
    }
  }

  private void show(Prompt prompt, Quiz.Left left) {
    onScreen = null;
    String words = options.hidesCount() ? "? words" : Counts.of(prompt.answers(), "word");
    boolean isHooks = prompt.question().kind() == Kind.HOOKS;
    streams.print(
        "\n%s  %s  %s\n"
            .formatted(
                BoardPicture.row(prompt.tiles(options.order()), streams.colour()),
                isHooks ? words + " by hooks" : words,
                place(prompt, left)));
  }

  private String place(Prompt prompt, Quiz.Left left) {
    return styled("2", "(" + Cells.oneLine(prompt.deck()) + "; " + counts(left) + ")");
  }

  private void drill(Prompt prompt, Quiz.Left left, Prompter ask) {
    var drill = new TerminalDrill(Drill.at(prompt.question(), scope), streams);
    onScreen = null;
    drill.show(prompt, place(prompt, left));
    long start = System.nanoTime();
    hasSlipped = false;
    Drill.Result result =
        drill
            .ask(
                ask,
                line -> runForPosition(line, prompt),
                () -> hasQuit || undone != null,
                () -> noteHint(prompt))
            .orElse(null);
    if (result != null) {
      var details =
          new QuizDetails(prompt.solution(), result.typed(), (System.nanoTime() - start) / 1e9);
      drill.explain(result);
      finish(
          prompt,
          details,
          result.typed().isEmpty() ? askGrade(result.grade(), ask) : result.grade());
    }
  }

  /** A card that is left after a hint is a miss. Its real answer replaces this one. */
  private void noteHint(Prompt prompt) {
    hasSlipped = true;
    AnswerRequest.of(
            prompt.question(),
            prompt.ticket(),
            Grade.AGAIN,
            new QuizDetails(prompt.solution(), "", 0))
        .run(scope);
  }

  /** After a hint, an undo is meant for this card. */
  private boolean runForPosition(String line, Prompt prompt) {
    if (!hasSlipped || !command(line).equals("undo")) {
      return runIfCommand(line);
    }
    AnswerRequest.undo(prompt.question(), prompt.ticket(), scope);
    undone = prompt;
    return true;
  }

  /** The grade is null if the player has left the card. */
  private void finish(Prompt prompt, QuizDetails details, @Nullable Grade grade) {
    onScreen =
        undone == null && streams.inIsTerminal() && streams.colour() ? prompt.question() : null;
    if (grade != null) {
      record(new Given(prompt, details, grade));
    }
  }

  private void play(Prompt prompt, Prompter ask) {
    long start = System.nanoTime();
    Attempt attempt = Attempt.at(prompt.question(), options.older(), scope);
    hasSlipped = false;
    Grade grade = null;
    while (!isSolved(attempt) && !hasQuit && undone == null && grade == null) {
      String line = askInTime(ask, start);
      if (line.isEmpty()) {
        break;
      }
      // After a slip, a grade or an undo is meant for this card, and not for the one before it.
      String command = hasSlipped && !attempt.isAnswer(line) ? command(line) : "";
      if (GRADE.matcher(command).matches()) {
        grade = Grade.parse(command);
      } else if (command.equals("undo")) {
        undone = prompt;
      } else if (attempt.isAnswer(line) || !runIfCommand(line)) {
        guess(line, attempt);
      }
    }
    if (undone != null || (hasQuit && attempt.wrong().isEmpty())) {
      return;
    }
    var details =
        new QuizDetails(prompt.solution(), attempt.typed(), (System.nanoTime() - start) / 1e9);
    QuizText.answers(attempt, prompt.tileSet(), options.older() != null, this::styled)
        .forEach(this::say);
    if (grade == null) {
      grade = attempt.typed().isEmpty() ? askGrade(attempt.grade(), ask) : attempt.grade();
    }
    finish(prompt, details, grade);
  }

  private boolean isSolved(Attempt attempt) {
    return attempt.isComplete() && !options.hidesCount();
  }

  /** Once the time is up it returns an empty line, which shows the answers. */
  private String askInTime(Prompter ask, long start) {
    Duration timer = options.timer();
    if (timer == null) {
      return ask.apply("> ").strip();
    }
    Duration left = timer.minusNanos(System.nanoTime() - start);
    Optional<String> line =
        left.isNegative()
            ? Optional.empty()
            : ask.within(left, "%d s> ".formatted((left.toMillis() + 999) / 1000));
    if (line.isEmpty()) {
      say("The time is up.");
    }
    return line.orElse("").strip();
  }

  private void guess(String line, Attempt attempt) {
    try {
      for (Attempt.Guess guess : attempt.guess(line)) {
        hasSlipped |= guess.verdict().isSlip();
        if (guess.verdict() != Attempt.Verdict.RIGHT) {
          say(styled(guess.verdict().isWrong() ? "31" : "2", QuizText.remark(guess)));
        }
      }
      if (!isSolved(attempt)) {
        say(
            attempt.found().size()
                + (options.hidesCount()
                    ? " so far. Enter alone says that is all."
                    : " of " + attempt.answers().size()));
      }
    } catch (BadInputException e) {
      say(String.valueOf(e.getMessage()));
    }
  }

  /** Null if the player leaves the card instead. */
  private @Nullable Grade askGrade(Grade usual, Prompter ask) {
    String prompt = "1 again, 2 hard, 3 good or 4 easy (Enter for " + Choices.name(usual) + "): ";
    while (!hasQuit && undone == null) {
      String line = ask.apply(prompt).strip().toLowerCase(Locale.ROOT);
      if (line.isEmpty() || GRADE.matcher(line).matches()) {
        return line.isEmpty() ? usual : Grade.parse(line);
      }
      if (!runIfCommand(line)) {
        say("That is no grade.");
      }
    }
    return null;
  }

  private static String command(String line) {
    return line.strip().toLowerCase(Locale.ROOT).replaceFirst("^[/:.]", "");
  }

  /** Tells whether the line was a command. */
  private boolean runIfCommand(String line) {
    String command = command(line);
    boolean isGrade = GRADE.matcher(command).matches();
    if (command.matches("quit|exit|q")) {
      hasQuit = true;
    } else if (command.matches("help|\\?")) {
      streams.print(HELP);
    } else if (!isGrade && !command.equals("undo")) {
      return false;
    } else if (given.isEmpty()) {
      say("You have given no answer yet.");
    } else if (isGrade) {
      Given last = given.pop();
      record(new Given(last.prompt, last.details, Grade.parse(command)));
    } else {
      undone = given.pop().prompt;
      onScreen = null;
      AnswerRequest.undo(undone.question(), undone.ticket(), scope);
      say("Undone.");
    }
    return true;
  }

  private void record(Given answer) {
    Question question = answer.prompt.question();
    try {
      var receipt =
          AnswerRequest.of(question, answer.prompt.ticket(), answer.grade, answer.details)
              .run(scope);
      given.push(answer);
      String card =
          question.kind() == Kind.POSITION
              ? "Position"
              : answer.prompt.tileSet().upper(question.text());
      say(
          card
              + ": "
              + styled("1", Choices.name(answer.grade))
              + ", "
              + QuizText.comesBack(receipt)
              + ".");
    } catch (BadInputException cardIsGone) {
      say(String.valueOf(cardIsGone.getMessage()));
    }
  }

  private String styled(String codes, String text) {
    return streams.colour() ? Ansi.styled(codes, text) : text;
  }

  private void say(String line) {
    streams.print("  " + line + "\n");
  }
}
