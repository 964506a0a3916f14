package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.table.Row;
import dev.rackql.internal.input.table.TextLine;
import dev.rackql.internal.wordlist.ZyzzyvaAnswer.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts into answers those of Zyzzyva's lists that have spaces between their attributes. */
final class ZyzzyvaLines {
  private static final Pattern TOKEN = Pattern.compile("[^ ]+");
  private static final Pattern INNER_HOOK =
      Pattern.compile("·\\p{Lu}|\\p{Lu}·|(?<!\\S)-\\p{Lu}{2}|\\p{Lu}{2}-(?!\\S)");

  /** In a list that marks inner hooks, a space stands for each one that is missing. */
  private static final Pattern MARKED =
      Pattern.compile("(?<![^ ])[ ·-](\\p{Lu}{2,})[ ·-]([^\\p{L}\\d\\s]*)(?![^ ])");

  private final List<TextLine> top;

  /** Whether the lines start with Q: and A:. */
  private final boolean hasQuestions;

  private final boolean marksInnerHooks;

  /** Recognises the layout from the first lines of the file. */
  ZyzzyvaLines(List<TextLine> top) {
    this.top = top;
    hasQuestions =
        IntStream.range(1, top.size())
            .anyMatch(
                i ->
                    text(top.get(i - 1)).strip().startsWith("Q: ")
                        && text(top.get(i)).strip().startsWith("A: "));
    marksInnerHooks = top.stream().anyMatch(line -> INNER_HOOK.matcher(line.text()).find());
  }

  private static String text(TextLine line) {
    return line.text().replace('\u00a0', ' ');
  }

  /**
   * Lines with no alphagram count only if they have dots for inner hooks, or if the user says so.
   */
  boolean fit(boolean isAsked) {
    if (hasQuestions || hasTwoColumns()) {
      return true;
    }
    List<ZyzzyvaAnswer> answers = top.stream().map(ZyzzyvaLines::alone).toList();
    return top.stream().noneMatch(line -> line.text().contains("\t"))
        && (isAsked || answers.stream().anyMatch(ZyzzyvaAnswer::hasDottedWord))
        && haveWords(answers);
  }

  /** Whether an alphagram starts each group of lines, with its answers aligned beside it. */
  private boolean hasTwoColumns() {
    return haveWords(twoColumns(top, line -> {}));
  }

  private boolean haveWords(List<ZyzzyvaAnswer> answers) {
    return answers.stream().filter(answer -> !answer.words().isEmpty()).count() > top.size() * 0.6;
  }

  /** A line that does not fit the layout, such as a word added by hand, is an entry as it is. */
  void read(List<TextLine> lines, ImportReport report, EntryFilter entries) {
    Consumer<TextLine> other = line -> entries.add(line.number(), text(line), "");
    List<ZyzzyvaAnswer> answers =
        hasQuestions
            ? questions(lines, other)
            : hasTwoColumns()
                ? twoColumns(lines, other)
                : lines.stream().map(ZyzzyvaLines::alone).toList();
    new ZyzzyvaList(answers).read(report, entries);
  }

  private static ZyzzyvaAnswer alone(TextLine line) {
    return new ZyzzyvaAnswer(line.number(), "", parts(text(line).strip().split(" +")));
  }

  private List<ZyzzyvaAnswer> questions(List<TextLine> lines, Consumer<TextLine> other) {
    List<ZyzzyvaAnswer> answers = new ArrayList<>();
    String question = "";
    for (TextLine each : lines) {
      String line = text(each).stripLeading();
      if (line.startsWith("Q:")) {
        question = Row.trim(line.substring(2));
      } else if (line.startsWith("A:")) {
        answers.add(
            new ZyzzyvaAnswer(each.number(), question, spaced(line.replaceFirst("^A: ?", ""))));
      } else {
        other.accept(each);
      }
    }
    return answers;
  }

  /** An attribute that is empty still has its space, so places are counted in spaces. */
  private List<Part> spaced(String text) {
    return parts(
        (marksInnerHooks ? MARKED.matcher(text).replaceAll("·$1·$2") : text).split(" ", -1));
  }

  private static List<Part> parts(String[] cells) {
    return IntStream.range(0, cells.length)
        .mapToObj(i -> new Part(Row.trim(cells[i]), i, cells.length - i))
        .filter(part -> !part.text().isEmpty())
        .toList();
  }

  private static List<ZyzzyvaAnswer> twoColumns(List<TextLine> lines, Consumer<TextLine> other) {
    List<ZyzzyvaAnswer> answers = new ArrayList<>();
    String question = "";
    for (TextLine each : lines) {
      String line = text(each);
      int start = Math.max(0, line.indexOf(' '));
      if (!line.startsWith(" ")) {
        String first = line.substring(0, start);
        question = line.startsWith("  ", start) && Words.isInOrder(first) ? first : "";
      }
      if (question.isEmpty()) {
        other.accept(each);
      } else {
        answers.add(new ZyzzyvaAnswer(each.number(), question, aligned(line, start)));
      }
    }
    return answers;
  }

  private static List<Part> aligned(String line, int start) {
    return TOKEN
        .matcher(line)
        .region(start, line.length())
        .results()
        .map(token -> new Part(token.group(), token.start(), -token.end()))
        .toList();
  }
}
