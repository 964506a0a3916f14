package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.Row;
import dev.rackql.internal.wordlist.ZyzzyvaAnswer.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts Zyzzyva's two layouts that are no tables into answers. */
final class ZyzzyvaLines {
  private static final int SAMPLE = 2000;
  private static final Pattern TOKEN = Pattern.compile("[^ ]+");
  private static final Pattern INNER_HOOK =
      Pattern.compile("·\\p{Lu}|\\p{Lu}·|(?<!\\S)-\\p{Lu}{2}|\\p{Lu}{2}-(?!\\S)");

  /** In a list that marks inner hooks, a space stands for each one that is missing. */
  private static final Pattern MARKED =
      Pattern.compile("(?<![^ ])[ ·-](\\p{Lu}{2,})[ ·-]([^\\p{L}\\d\\s]*)(?![^ ])");

  private final List<String> lines;
  private final Supplier<IntStream> content;

  /** Lines of Q: and A:, or else two columns with the alphagram in the first. */
  private final boolean hasQuestions;

  private final boolean marksInnerHooks;

  /** {@code content} gives the indexes of the lines to read. */
  ZyzzyvaLines(List<String> lines, Supplier<IntStream> content) {
    this.lines = lines;
    this.content = content;
    List<String> sample = content.get().limit(SAMPLE).mapToObj(this::line).toList();
    hasQuestions =
        IntStream.range(1, sample.size())
            .anyMatch(
                i ->
                    sample.get(i - 1).strip().startsWith("Q: ")
                        && sample.get(i).strip().startsWith("A: "));
    marksInnerHooks = sample.stream().anyMatch(line -> INNER_HOOK.matcher(line).find());
  }

  private String line(int index) {
    return lines.get(index).replace('\u00a0', ' ');
  }

  boolean fit() {
    int[] sample = content.get().limit(SAMPLE).toArray();
    return hasQuestions
        || twoColumns(sample, index -> {}).stream()
                .filter(answer -> !answer.words().isEmpty())
                .count()
            > sample.length * 0.6;
  }

  /** A line of neither layout, such as a word added by hand, goes to the entries as it is. */
  void read(ImportReport report, EntryFilter entries) {
    IntConsumer other = index -> entries.add(index + 1, line(index), "", "");
    int[] indexes = content.get().toArray();
    new ZyzzyvaList(hasQuestions ? questions(indexes, other) : twoColumns(indexes, other))
        .read(report, entries);
  }

  private List<ZyzzyvaAnswer> questions(int[] indexes, IntConsumer other) {
    List<ZyzzyvaAnswer> answers = new ArrayList<>();
    String question = "";
    for (int index : indexes) {
      String line = line(index).stripLeading();
      if (line.startsWith("Q:")) {
        question = Row.trim(line.substring(2));
      } else if (line.startsWith("A:")) {
        answers.add(new ZyzzyvaAnswer(index + 1, question, spaced(line.replaceFirst("^A: ?", ""))));
      } else {
        other.accept(index);
      }
    }
    return answers;
  }

  /** An attribute that is empty still has its space, so places are counted in spaces. */
  private List<Part> spaced(String text) {
    String[] cells =
        (marksInnerHooks ? MARKED.matcher(text).replaceAll("·$1·$2") : text).split(" ", -1);
    return IntStream.range(0, cells.length)
        .mapToObj(i -> new Part(Row.trim(cells[i]), i, cells.length - i))
        .filter(part -> !part.text().isEmpty())
        .toList();
  }

  private List<ZyzzyvaAnswer> twoColumns(int[] indexes, IntConsumer other) {
    List<ZyzzyvaAnswer> answers = new ArrayList<>();
    String question = "";
    for (int index : indexes) {
      String line = line(index);
      int start = Math.max(0, line.indexOf(' '));
      if (!line.startsWith(" ")) {
        String first = line.substring(0, start);
        question = line.startsWith("  ", start) && ZyzzyvaAnswer.isInOrder(first) ? first : "";
      }
      if (question.isEmpty()) {
        other.accept(index);
      } else {
        answers.add(new ZyzzyvaAnswer(index + 1, question, aligned(line, start)));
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
