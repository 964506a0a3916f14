package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Fsrs;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Times;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.internal.study.storage.JournalLine;
import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Records an answer. The answer is safe on the disk by the time that its receipt is returned.
 *
 * @param question names the card, together with the kind; see {@link CardName}
 * @param ticket identifies the answer. A request with a known ticket changes that answer's grade,
 *     and adds no new one
 * @param at when it was given, or null for now
 * @param isDateAlone whether only the date of that time was given
 * @param details null unless the answer comes from a quiz
 */
public record AnswerRequest(
    String question,
    @Nullable Kind kind,
    long ticket,
    Grade grade,
    @Nullable OffsetDateTime at,
    boolean isDateAlone,
    @Nullable QuizDetails details)
    implements Request<Receipt> {
  /**
   * ThreadLocalRandom is seeded by the clock, so two processes could draw the same tickets from it.
   */
  private static final Random TICKETS = new SecureRandom();

  /** The checksum of the words that were asked for, those that were typed, and how long it took. */
  public record QuizDetails(int solution, String typed, double seconds) {
    public QuizDetails {
      typed = Cells.oneLine(typed.substring(0, Math.min(typed.length(), Limits.TYPED_CHARS)));
      seconds = Math.round(10 * Math.max(0, seconds)) / 10.0;
    }
  }

  static long newTicket() {
    return TICKETS.nextLong();
  }

  /**
   * An answer from a script. Its ticket follows from its time and grade, so running the script
   * twice records it once.
   */
  public static AnswerRequest of(
      String question, @Nullable Kind kind, String grade, @Nullable OffsetDateTime at) {
    Grade given = Grade.parse(grade);
    long ticket =
        at == null ? newTicket() : Times.millis(at) * Grade.values().length + given.number();
    return new AnswerRequest(question, kind, ticket, given, at, false, null);
  }

  /**
   * Marks the answer as having only a date, so that its hour is not compared with those of other
   * answers.
   */
  public AnswerRequest onItsDate() {
    return new AnswerRequest(question, kind, ticket, grade, at, true, details);
  }

  /** An answer from a quiz, under the ticket of its {@link Prompt}. */
  public static AnswerRequest of(Question question, long ticket, Grade grade, QuizDetails details) {
    return new AnswerRequest(question.text(), question.kind(), ticket, grade, null, false, details);
  }

  @Override
  public Receipt run(Scope scope) {
    return recordAll(
            List.of(this),
            scope,
            (refusal, index) -> {
              throw refusal;
            })
        .get(0);
  }

  /**
   * Records many answers with one sync of the journal. An answer that has no card goes to {@code
   * refused}, with its index, and the rest are still recorded.
   */
  public static List<Receipt> recordAll(
      List<AnswerRequest> requests, Scope scope, ObjIntConsumer<BadInputException> refused) {
    OffsetDateTime now = scope.now();
    return CurrentCards.read(
        scope,
        current -> {
          current.fetch(requests.stream().flatMap(each -> each.name().mayMean(current)).toList());
          List<JournalLine> lines = new ArrayList<>();
          for (int i = 0; i < requests.size(); i++) {
            try {
              lines.add(requests.get(i).line(current, now));
            } catch (BadInputException e) {
              refused.accept(e, i);
            }
          }
          append(lines, scope);
          return lines.stream().map(each -> receipt(each, current)).toList();
        });
  }

  /** Takes an answer back, as if it had never been given. */
  public static void undo(Question question, long ticket, Scope scope) {
    append(List.of(new JournalLine(question, ticket, null)), scope);
  }

  private static void append(List<JournalLine> lines, Scope scope) {
    if (!lines.isEmpty()) {
      scope.database().journal().append(lines.stream().map(JournalLine::text).toList());
    }
  }

  private CardName name() {
    return new CardName(question, kind);
  }

  private JournalLine line(CurrentCards current, OffsetDateTime now) {
    Card card = name().card(current);
    if (card.isSetAside()) {
      throw BadInputException.of(
          "The card %s is set aside: %s has no answer to it.", quote(question), current.lexicon());
    }
    History history = current.history(card.question());
    Answer earlier = history.answer(ticket);
    Optional<Answer> same = history.answers().stream().filter(this::repeats).findFirst();
    if (same.isPresent() && (earlier == null || earlier.equals(same.get()))) {
      return new JournalLine(card.question(), same.get().ticket(), same.get());
    }
    return new JournalLine(
        card.question(),
        ticket,
        new Answer(
            Answer.UNSAVED,
            ticket,
            earlier != null ? earlier.at() : requireNonNullElse(at, byTheClock(card, now)),
            earlier != null ? earlier.byClock() : at == null,
            grade,
            details == null || details.typed.isEmpty() ? null : details.typed,
            details == null ? null : details.seconds,
            details == null ? card.solution() : details.solution,
            null));
  }

  private boolean repeats(Answer other) {
    return at != null
        && (isDateAlone
            ? !other.byClock()
                && other.grade() == grade
                && other.at().toLocalDate().equals(at.toLocalDate())
            : other.isAt(at, grade));
  }

  /**
   * If the clock has been set back a little, this keeps the answer from coming before the card's
   * earlier ones.
   */
  private static OffsetDateTime byTheClock(Card card, OffsetDateTime now) {
    OffsetDateTime last = card.state().lastAnswered();
    return last != null && last.isAfter(now) && last.isBefore(now.plus(Times.CLOCK_SLACK))
        ? last
        : now;
  }

  private static Receipt receipt(JournalLine line, CurrentCards current) {
    Card card = requireNonNull(current.take(line));
    Answer answer = requireNonNull(line.answer());
    Fsrs memory = requireNonNull(card.state().memory());
    return new Receipt(
        card.question(),
        answer.grade(),
        answer.at(),
        requireNonNull(card.due()),
        current.schedule.days().between(answer.at(), requireNonNull(card.due())),
        memory.stability(),
        memory.difficulty());
  }
}
