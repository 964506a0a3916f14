package dev.rackql.internal.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AddRequest;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.Attempt;
import dev.rackql.internal.study.BrowseRequest;
import dev.rackql.internal.study.CardsElsewhere;
import dev.rackql.internal.study.MatchingQuestions;
import dev.rackql.internal.study.MoveRequest;
import dev.rackql.internal.study.Prompt;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.Receipt;
import dev.rackql.internal.study.RemoveRequest;
import dev.rackql.internal.study.Selection;
import dev.rackql.internal.study.StatsRequest;
import dev.rackql.internal.study.StatsRequest.Report;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The routes of the Study view. The server keeps no state for a quiz, because the cards themselves
 * tell what comes next.
 */
final class StudyRoutes {
  private static final int HARDEST = 10;
  private static final int PREVIEWED = 5;

  private final Sandbox sandbox;
  private final JournalTimer journalTimer;

  private record Progress(List<?> forecast, List<?> hardest, List<?> likeliest) {}

  /** The next card and what is left after it, with the time as the player's clock will show it. */
  private record Left(
      Optional<Asked> prompt, int due, int missed, int fresh, Optional<String> later) {}

  /** A card to ask. Its ticket is text, as JavaScript would round so long a number. */
  private record Asked(
      Kind kind,
      String question,
      boolean isNew,
      int seen,
      String ticket,
      int solution,
      int answers,
      String tiles) {}

  /** The guesses of the latest line, and the attempt as a whole. */
  private record Judged(
      List<Attempt.Guess> guesses,
      String typed,
      List<String> found,
      boolean isComplete,
      Grade grade,
      List<Attempt.Shown> answers) {}

  /** What adding cards would do, and the first few of their questions. */
  private record Preview(AddRequest.Added added, List<String> first) {}

  /** How many days it is until an answered card is due. */
  private record Saved(int days) {}

  StudyRoutes(Sandbox sandbox, JournalTimer journalTimer) {
    this.sandbox = sandbox;
    this.journalTimer = journalTimer;
  }

  void addTo(Routes routes) {
    routes
        .add("page/study-decks", this::decks)
        .add("page/study-progress", this::progress)
        .add("page/study-next", this::next)
        .add("page/study-guess", this::guess)
        .add("page/study-answer", this::answer)
        .add("page/study-undo", this::undo)
        .add("page/study-preview", this::preview)
        .add("page/study-add", this::add)
        .add("page/study-elsewhere", StudyRoutes::elsewhere)
        .add("page/study-browse", StudyRoutes::browse)
        .add("page/study-rename", StudyRoutes::rename)
        .add("page/study-remove", StudyRoutes::remove);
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

    String deck = params.text("deck");
    params.finish();
    Function<Report, Rows> report = kind -> new StatsRequest(kind, deck).run(scope);
    return Reply.json(
        new Progress(
            report.apply(Report.FORECAST).toMaps(),
            report.apply(Report.HARDEST).limit(HARDEST).toMaps(),
            report.apply(Report.LIKELIEST).toMaps()));
  }

  /** The page asks for the decks between quizzes, so this is a good time to apply the journal. */
  Reply decks(Params params, Scope scope) {
    var request = new StatsRequest(Report.DECKS, null);
    params.finish();
    Reply reply = Reply.json(request.run(scope).toMaps());
    journalTimer.soon(scope);
    return reply;
  }

  Reply next(Params params, Scope scope) {
    Prompt.Order order = Prompt.Order.parse(params.text("order"));
    var quiz = new Quiz(params.text("deck"), requireNonNullElse(params.integer("new"), 0));

    params.finish();
    Quiz.Left left = quiz.run(scope);
    return Reply.json(
        new Left(
            Optional.ofNullable(left.next()).map(prompt -> asked(prompt, order)),
            left.due(),
            left.missed(),
            left.fresh(),
            Optional.ofNullable(left.later()).map(time -> time.toLocalDateTime().toString())));
  }

  private static Asked asked(Prompt prompt, Prompt.Order order) {
    return new Asked(
        prompt.question().kind(),
        prompt.question().text(),
        prompt.isNew(),
        prompt.seen(),
        Long.toString(prompt.ticket()),
        prompt.solution(),
        prompt.answers(),
        String.join("", prompt.tiles(order)));
  }

  /** Judges a line, after the words that were typed before it. */
  Reply guess(Params params, Scope scope) {
    Kind.ofWords(params.required("kind"));
    Attempt attempt = Attempt.at(question(params, scope), params.text("mark-new"), scope);
    attempt.guess(requireNonNullElse(params.text("typed"), ""));
    List<Attempt.Guess> guesses = attempt.guess(requireNonNullElse(params.text("line"), ""));
    params.finish();
    return Reply.json(
        new Judged(
            guesses,
            attempt.typed(),
            attempt.found(),
            attempt.isComplete(),
            attempt.grade(),
            attempt.answers()));
  }

  Reply answer(Params params, Scope scope) {
    var details =
        new AnswerRequest.QuizDetails(
            requireNonNullElse(params.integer("solution"), 0),
            requireNonNullElse(params.text("typed"), ""),
            requireNonNullElse(params.integer("millis"), 0) / 1000.0);
    Grade grade = Grade.parse(params.required("grade"));
    var request = AnswerRequest.of(question(params, scope), ticket(params), grade, details);

    params.finishChange();
    Receipt receipt = request.run(scope);
    journalTimer.later(scope);
    return Reply.json(new Saved(receipt.days()));
  }

  Reply undo(Params params, Scope scope) {
    Question question = question(params, scope);
    long ticket = ticket(params);
    params.finishChange();
    AnswerRequest.undo(question, ticket, scope);
    journalTimer.later(scope);
    return Reply.json(List.of());
  }

  private static AddRequest addition(Params params) {
    Search search =
        params
            .search(MatchingQuestions.OPTIONS)
            .withRack(params.text("rack"))
            .withLimit(requireNonNullElse(params.number("limit", Long::valueOf), Rows.NO_LIMIT));
    return AddRequest.of(
        search, GameRoutes.missed(params), params.text("kind"), params.text("deck"));
  }

  private List<String> questions(AddRequest request, Scope scope) {
    var matching = new Matching(request);
    return List.of(
        request.search().isOpenEnded() ? sandbox.run(matching, scope) : matching.run(scope));
  }

  Reply preview(Params params, Scope scope) {
    AddRequest request = addition(params);
    params.finish();
    List<String> questions = questions(request, scope);
    return Reply.json(
        new Preview(
            request.preview(questions, scope), questions.stream().limit(PREVIEWED).toList()));
  }

  Reply add(Params params, Scope scope) {
    AddRequest request = addition(params);
    params.finishChange();
    return Reply.json(request.add(questions(request, scope), Routes.forChange("add cards", scope)));
  }

  static Reply elsewhere(Params params, Scope scope) {
    params.finish();
    return Reply.json(CardsElsewhere.of(scope));
  }

  static Reply browse(Params params, Scope scope) {
    var request =
        new BrowseRequest(
            params.required("deck"),
            params.text("tiles"),
            requireNonNullElse(params.integer("page"), 1));
    params.finish();
    return Reply.json(request.run(scope));
  }

  private static Selection wholeDeck(Params params) {
    return new Selection(Search.ALL, params.required("deck"), null, false);
  }

  /** If another deck has the new name, the two become one. */
  static Reply rename(Params params, Scope scope) {
    var request = new MoveRequest(wholeDeck(params), null, params.required("name"));
    params.finishChange();
    return Reply.json(
        request.run(Routes.forChange("rename the deck " + params.required("deck"), scope)).cards());
  }

  static Reply remove(Params params, Scope scope) {
    var request = new RemoveRequest(wholeDeck(params), RemoveRequest.Answers.KEEP, false);
    params.finishChange();
    return Reply.json(
        request.run(Routes.forChange("remove the deck " + params.required("deck"), scope)).cards());
  }

  private record Matching(AddRequest request) implements Request<String[]> {
    @Override
    public String[] run(Scope scope) {
      return request.questions(scope).toArray(String[]::new);
    }
  }
}
