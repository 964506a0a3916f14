package dev.rackql.internal.study.storage;

import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardCopy;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jooq.DSLContext;

/**
 * Reads the cards, answers and imports of one database for a merge. Each question is translated
 * into the form that it has in the database that is merged into.
 */
final class CardSource {
  final StudyTables tables;

  /** The questions that have a card, in the order in which those were added. */
  final Set<Question> cards = new LinkedHashSet<>();

  /** Every question that has a card, an answer or an import. */
  final Set<Question> questions = new HashSet<>();

  private final UnaryOperator<Question> translate;

  /** For each translated question, the forms that it has in this database, where those differ. */
  private final Map<Question, Set<Question>> aliases = new HashMap<>();

  CardSource(DSLContext sql, UnaryOperator<Question> translate) {
    this.tables = new StudyTables(sql);
    this.translate = translate;
  }

  /** Fills {@link #cards} and {@link #questions}. */
  CardSource list() {
    tables.cards.forEachQuestion(question -> cards.add(register(question)));
    tables.answers.forEachQuestion(this::register);
    tables.imports.forEachQuestion(this::register);
    return this;
  }

  private Question register(Question own) {
    Question question = translate.apply(own);
    questions.add(question);
    if (!question.equals(own)) {
      aliases.computeIfAbsent(question, key -> new HashSet<>()).add(own);
    }
    return question;
  }

  /**
   * Returns a copy for each question, in order. A copy is empty if this database lacks the
   * question.
   */
  List<CardCopy> read(List<Question> wanted) {
    Map<Question, Question> translated = new HashMap<>();
    for (Question question : wanted) {
      aliases.getOrDefault(question, Set.of()).forEach(own -> translated.put(own, question));
      if (questions.contains(question) && translate.apply(question).equals(question)) {
        translated.put(question, question);
      }
    }
    Map<Question, List<Card>> found = rows(tables.cards, translated);
    Map<Question, List<Answer>> answers = rows(tables.answers, translated);
    Map<Question, List<CardImport>> imports = rows(tables.imports, translated);
    return wanted.stream()
        .map(
            question ->
                CardCopy.of(
                    found.containsKey(question) ? found.get(question).get(0) : null,
                    answers.getOrDefault(question, List.of()),
                    imports.getOrDefault(question, List.of())))
        .toList();
  }

  private static <T> Map<Question, List<T>> rows(
      StudyTable<T> table, Map<Question, Question> translated) {
    Map<Question, List<T>> rows = new HashMap<>();
    table.forEachOf(
        translated.keySet(),
        (own, row) -> rows.computeIfAbsent(translated.get(own), key -> new ArrayList<>()).add(row));
    return rows;
  }
}
