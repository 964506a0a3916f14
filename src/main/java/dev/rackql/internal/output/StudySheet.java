package dev.rackql.internal.output;

import static dev.rackql.internal.output.Cells.html;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Resources;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page to print, in as many columns as fit: alphagrams on the left, and their words and hooks on
 * the right. With no alphagrams it is a sheet of hooks.
 */
final class StudySheet extends StudyWriter {
  private static final String START =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%1$s</title>
      <style>
      %2$s</style>
      <body class="%3$s">
      <header>
      <h1>%1$s</h1>
      <p>%4$s</p>
      </header>
      """;

  private final Caption caption;

  StudySheet(List<Column> columns, @Nullable Caption caption, Writer out) {
    super(columns, out, Column.names(columns).contains("alphagram") ? "alphagram" : "word");
    this.caption = requireNonNullElse(caption, new Caption(null, "Study sheet", "", false));
  }

  private boolean isQuiz() {
    return question.equals("alphagram");
  }

  @Override
  public void finish() throws IOException {
    List<Answer> all = answersOf(families());
    boolean isDefined = all.stream().anyMatch(answer -> !answer.definition().isEmpty());
    out.write(
        START.formatted(
            html(requireNonNullElse(caption.title(), caption.subject())),
            Resources.text("sheet/style.css"),
            caption.isCompact() ? "compact" : isDefined ? "defined" : "",
            html(summary(all))));
    for (var section : sections().entrySet()) {
      List<Answer> words = answersOf(section.getValue());
      if (!section.getKey().isEmpty()) {
        out.write(
            "<h2>%s <small>(%s)</small></h2>\n".formatted(html(section.getKey()), words.size()));
      }
      out.write("<section style=\"" + SheetWidths.of(words, isQuiz()) + "\">\n");
      for (var family : section.getValue().entrySet()) {
        writeGroup(family.getKey(), family.getValue());
      }
      out.write("</section>\n");
    }
    out.write("</html>\n");
  }

  private static List<Answer> answersOf(Map<String, List<Answer>> families) {
    return families.values().stream().flatMap(List::stream).toList();
  }

  /** The search, the count and the lexicon, and then the signs that this sheet uses. */
  private String summary(List<Answer> all) {
    String count =
        Counts.of(all.size(), "word")
            + (isQuiz() ? " in " + Counts.of(families().size(), "alphagram") : "")
            + (caption.lexicon().isEmpty() ? "." : ", from the lexicon " + caption.lexicon() + ".");
    return Stream.of(
            caption.title() == null ? "" : caption.subject() + ".",
            count,
            ifAny(
                all,
                each -> each.frontHooks() + each.backHooks(),
                "A small letter is a hook: it makes another word at that end."),
            ifAny(
                all,
                each -> each.dotted().contains("·") ? "·" : "",
                "A dot marks an end letter that can be dropped."),
            ifAny(all, Answer::mark, "A + after a word marks it as new."),
            ifAny(all, Answer::blanks, "A letter in a box is what a blank stands for."),
            ifAny(all, Answer::order, "A number is the word's place in order of probability."))
        .filter(sentence -> !sentence.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private static String ifAny(List<Answer> all, Function<Answer, String> sign, String sentence) {
    return all.stream().map(sign).allMatch(String::isEmpty) ? "" : sentence;
  }

  /** The style sheet tells what each tag stands for. Classes would make a long sheet far larger. */
  private void writeGroup(String asked, List<Answer> answers) throws IOException {
    // Anagrams take the same letters for a rack's blanks.
    String blanks = answers.get(0).blanks();
    String added = blanks.isEmpty() ? "" : tag("kbd", "+" + blanks);
    out.write(isQuiz() ? "<div><h3>" + added + html(asked) + "</h3><ul>" : "<div><ul>");
    for (Answer answer : answers) {
      out.write(
          "<li><i>"
              + html(answer.frontHooks())
              + "</i><span>"
              + tag("b", answer.dotted() + answer.mark())
              + tag("i", answer.backHooks())
              + (isQuiz() ? "" : added)
              + tag("small", answer.order())
              + tag("em", answer.definition())
              + "</span>\n");
    }
    out.write("</ul></div>\n");
  }

  /** The text in a tag, with a space after it, or nothing if the text is empty. */
  private static String tag(String name, String text) {
    return text.isEmpty() ? "" : "<" + name + ">" + html(text) + "</" + name + "> ";
  }
}
