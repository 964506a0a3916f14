package dev.rackql.internal.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AddRequest;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.Attempt;
import dev.rackql.internal.study.MatchingQuestions;
import dev.rackql.internal.study.Prompt;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.StatsRequest;
import dev.rackql.internal.study.StatsRequest.Report;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The Study view's requests. The server keeps no sitting: the cards themselves tell what is next.
 */
final class StudyRoutes {
  private static final int HARDEST = 10;

  private final Sandbox sandbox;
  private final JournalTimer idle;

  StudyRoutes(Sandbox sandbox, JournalTimer idle) {
    this.sandbox = sandbox;
    this.idle = idle;
  }

  private static Quiz quiz(Params params) {
    return new Quiz(params.text("deck"), requireNonNullElse(params.integer("new"), 0));
  }

  private static Question question(Params params, Scope scope) {
    Kind kind = Kind.parse(params.required("kind"));
    return Question.of(params.required("question"), kind, scope.read(Finder::table));
  }

  private static long ticket(Params params) {
    params.required("ticket");
    return requireNonNull(params.number("ticket", Long::valueOf));
  }

  Reply progress(Params params, Scope scope) {
    OffsetDateTime now = scope.now();
    String deck = params.text("deck");
    params.finish();
    Function<Report, Rows> report = kind -> new StatsRequest(kind, deck, now).run(scope);
    return Reply.json(
        Map.of(
            "forecast", report.apply(Report.FORECAST).toMaps(),
            "hardest", report.apply(Report.HARDEST).limit(HARDEST).toMaps(),
            "likeliest", report.apply(Report.LIKELIEST).toMaps()));
  }

  /** It is asked for between sittings, so the journal need wait no longer. */
  Reply decks(Params params, Scope scope) {
    var request = new StatsRequest(Report.DECKS, null, scope.now());
    params.finish();
    Reply reply = Reply.json(request.run(scope).toMaps());
    idle.soon(scope);
    return reply;
  }

  Reply next(Params params, Scope scope) {
    Prompt.Order order = Prompt.Order.parse(params.text("order"));
    Quiz quiz = quiz(params);
    OffsetDateTime now = scope.now();
    params.finish();
    Quiz.Left left = quiz.left(scope, now);
    return Reply.json(
        Map.of(
            "prompt", left.next() == null ? false : prompt(left.next(), order),
            "due", left.due(),
            "missed", left.missed(),
            "fresh", left.fresh(),
            "later", left.later() == null ? "" : left.later().toLocalDateTime().toString()));
  }

  private static Map<String, Object> prompt(Prompt prompt, Prompt.Order order) {
    return Map.of(
        "kind", Choices.name(prompt.question().kind()),
        "question", prompt.question().text(),
        "isNew", prompt.isNew(),
        // JavaScript would round it.
        "ticket", Long.toString(prompt.ticket()),
        "solution", prompt.solution(),
        "answers", prompt.answers(),
        "tiles", String.join("", prompt.tiles(order)));
  }

  /** Judges a line, after the words that were typed before it. */
  Reply guess(Params params, Scope scope) {
    Attempt attempt = Attempt.at(question(params, scope), scope);
    attempt.guess(requireNonNullElse(params.text("typed"), ""));
    List<Attempt.Guess> guesses = attempt.guess(requireNonNullElse(params.text("line"), ""));
    params.finish();
    return Reply.json(
        Map.of(
            "remarks",
                guesses.stream()
                    .filter(guess -> guess.verdict() != Attempt.Verdict.RIGHT)
                    .map(Attempt.Guess::remark)
                    .toList(),
            "typed", attempt.typed(),
            "found", attempt.found(),
            "isComplete", attempt.isComplete(),
            "grade", Choices.name(attempt.grade()),
            "answers", attempt.answers().stream().map(StudyRoutes::shown).toList()));
  }

  private static Map<String, String> shown(Attempt.Shown answer) {
    return Map.of(
        "word", answer.word(),
        "front_hooks", answer.frontHooks(),
        "back_hooks", answer.backHooks(),
        "definition", requireNonNullElse(answer.definition(), ""));
  }

  Reply answer(Params params, Scope scope) {
    var details =
        new AnswerRequest.QuizDetails(
            requireNonNullElse(params.integer("solution"), 0),
            requireNonNullElse(params.text("typed"), ""),
            requireNonNullElse(params.integer("millis"), 0) / 1000.0);
    Grade grade = Grade.parse(params.required("grade"));
    var request = AnswerRequest.of(question(params, scope), ticket(params), grade, details);
    OffsetDateTime now = scope.now();
    params.finishChange();
    String comesBack = request.record(scope, now).comesBack();
    idle.later(scope);
    return Reply.json(comesBack);
  }

  Reply undo(Params params, Scope scope) {
    Question question = question(params, scope);
    long ticket = ticket(params);
    params.finishChange();
    AnswerRequest.undo(question, ticket, scope);
    idle.later(scope);
    return Reply.json(List.of());
  }

  Reply add(Params params, Scope scope) {
    Search search =
        params
            .search(MatchingQuestions.OPTIONS)
            .withRack(params.text("rack"))
            .withLimit(requireNonNullElse(params.number("limit", Long::valueOf), Rows.NO_LIMIT));
    var request =
        AddRequest.of(search, GameRoutes.missed(params), params.text("kind"), params.text("deck"));
    OffsetDateTime now = scope.now();
    params.finishChange();
    var matching = new Matching(request);
    String[] questions = search.isOpenEnded() ? sandbox.run(matching, scope) : matching.run(scope);
    return Reply.json(request.add(List.of(questions), scope, now));
  }

  private record Matching(AddRequest request) implements Task<String[]> {
    @Override
    public String[] run(Scope scope) {
      return request.questions(scope).toArray(String[]::new);
    }
  }
}
