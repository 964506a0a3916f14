package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.input.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads the lists that Zyzzyva saves: questions and answers, two columns, or cells between tabs.
 * Its user picks what goes with each word, and in what order, and the file does not say. So a word
 * is known by its capitals, and the definitions by where prose stands on most lines.
 */
final class ZyzzyvaList {
  private static final int SAMPLE = 2000;
  private static final Pattern TOKEN = Pattern.compile("[^ ]+");

  /** A word, between the marks of its inner hooks and before its lexicon symbols. */
  private static final Pattern WORD =
      Pattern.compile("[·-]?(\\p{Lu}{2,})[·-]?[^\\p{L}\\d\\s,.;:\\])]*");

  /** In a list that marks inner hooks, a space stands for each one that is missing. */
  private static final Pattern MARKED =
      Pattern.compile("(?<![^ \t])[ ·-](\\p{Lu}{2,})[ ·-]([^\\p{L}\\d\\s]*)(?![^ \t])");

  private static final Pattern INNER_HOOK =
      Pattern.compile("·\\p{Lu}|\\p{Lu}·|(?<!\\S)-\\p{Lu}{2}|\\p{Lu}{2}-(?!\\S)");
  private static final Pattern HOOKS_OR_ORDER = Pattern.compile("(?:\\p{Ll}[#+$*^~!@%&]*)+|\\d+");

  private enum Form {
    QUESTIONS,
    TWO_COLUMNS,
    TABS
  }

  /** Where it stands is counted in fields from each end, or in two columns by characters. */
  private record Field(String text, int fromStart, int fromEnd) {}

  /** The line of one word. A list with tabs has no question. */
  private record Answer(int line, String question, List<Field> fields) {
    Optional<String> wordIn(Field field) {
      Matcher word = WORD.matcher(field.text());
      return word.matches()
              && (question.isEmpty() || letters(word.group(1)).equals(letters(question)))
          ? Optional.of(word.group(1))
          : Optional.empty();
    }

    List<String> words() {
      return fields.stream().flatMap(field -> wordIn(field).stream()).toList();
    }

    boolean hasDottedWord() {
      return fields.stream()
          .anyMatch(field -> field.text().contains("·") && wordIn(field).isPresent());
    }

    boolean isProse(Field field) {
      return wordIn(field).isEmpty() && !isHooksOrOrder(field.text());
    }
  }

  private final List<String> lines;
  private final Supplier<IntStream> content;
  private final Form form;
  private final boolean marksInnerHooks;

  /** {@code content} gives the indexes of the lines to read. */
  ZyzzyvaList(List<String> lines, Supplier<IntStream> content) {
    this.lines = lines;
    this.content = content;
    List<String> sample = content.get().limit(SAMPLE).mapToObj(lines::get).toList();
    if (sample.stream().filter(line -> line.matches("(?s)\\s*[QA]: .*")).count()
        > sample.size() * 0.6) {
      form = Form.QUESTIONS;
    } else {
      form =
          !sample.isEmpty() && sample.get(0).matches("(?s)\\p{Lu}+ {2}[^\t]*")
              ? Form.TWO_COLUMNS
              : Form.TABS;
    }
    marksInnerHooks = sample.stream().anyMatch(line -> INNER_HOOK.matcher(line).find());
  }

  /** Cells between tabs are anyone's table, unless they have hooks. */
  boolean isLikely() {
    if (form == Form.QUESTIONS) {
      return true;
    }
    List<Answer> sample = answers(content.get().limit(SAMPLE));
    if (sample.isEmpty() || sample.stream().anyMatch(answer -> answer.words().isEmpty())) {
      return false;
    }
    return form == Form.TWO_COLUMNS
        ? sample.stream().allMatch(answer -> isInOrder(answer.question()))
        : hasHooks(sample) || sample.stream().anyMatch(Answer::hasDottedWord);
  }

  void read(ImportReport report, Sieve sieve) {
    report.detected("a list that Zyzzyva saved");
    List<Answer> answers = answers(content.get());
    Predicate<Field> defines = definitions(answers);
    boolean alphagrams = hasAlphagrams(answers);
    for (Answer answer : answers) {
      List<String> words = new ArrayList<>();
      answer.fields().stream()
          .filter(defines.negate())
          .forEach(field -> answer.wordIn(field).ifPresent(words::add));
      if (alphagrams && words.size() > 1) {
        words.stream().filter(ZyzzyvaList::isInOrder).findFirst().ifPresent(words::remove);
      }
      String definition =
          answer.fields().stream().filter(defines).map(Field::text).collect(joining(" "));
      if (words.isEmpty()) {
        // Other tools copy the form, with answers that are no anagrams or not in capitals.
        List<String> texts = answer.fields().stream().map(Field::text).toList();
        texts.stream()
            .limit(1)
            .forEach(
                word ->
                    sieve.add(
                        answer.line(), word, String.join(" ", texts.subList(1, texts.size())), ""));
      }
      words.stream().distinct().forEach(word -> sieve.add(answer.line(), word, definition, ""));
    }
  }

  private List<Answer> answers(IntStream indexes) {
    List<Answer> answers = new ArrayList<>();
    String question = "";
    for (int index : indexes.toArray()) {
      String line = lines.get(index);
      int start = 0;
      if (form == Form.QUESTIONS) {
        line = line.stripLeading();
        question = line.startsWith("Q:") ? Row.trim(line.substring(2)) : question;
        if (!line.startsWith("A:")) {
          continue;
        }
        start = line.startsWith("A: ") ? 3 : 2;
      } else if (form == Form.TWO_COLUMNS && !line.startsWith(" ")) {
        question = line.split(" ", 2)[0];
        start = question.length();
      }
      answers.add(new Answer(index + 1, question, fields(line, start)));
    }
    return answers;
  }

  private List<Field> fields(String line, int start) {
    String text =
        marksInnerHooks
            ? MARKED.matcher(line.substring(start)).replaceAll("·$1·$2")
            : line.substring(start);
    if (form == Form.TWO_COLUMNS) {
      return TOKEN
          .matcher(text)
          .results()
          .map(token -> new Field(token.group(), start + token.start(), -start - token.end()))
          .toList();
    }
    // An attribute that is empty still has its separator.
    String[] cells = text.split(form == Form.TABS ? "\t" : " ", -1);
    return IntStream.range(0, cells.length)
        .mapToObj(i -> new Field(Row.trim(cells[i]), i, cells.length - i))
        .filter(field -> !field.text().isEmpty())
        .toList();
  }

  /** Words such as "a" and "for" look like hooks, but only definitions put them in this place. */
  private static Predicate<Field> definitions(List<Answer> answers) {
    Map<Integer, Integer> starts = new TreeMap<>();
    int end = Integer.MAX_VALUE;
    for (Answer answer : answers) {
      List<Field> prose = answer.fields().stream().filter(answer::isProse).toList();
      if (!prose.isEmpty()) {
        int first = answer.fields().indexOf(prose.get(0));
        boolean article = first > 0 && answer.fields().get(first - 1).text().matches("an?");
        starts.merge(answer.fields().get(article ? first - 1 : first).fromStart(), 1, Integer::sum);
        end = Math.min(end, prose.get(prose.size() - 1).fromEnd());
      }
    }
    int fromStart =
        starts.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(0);
    int fromEnd = end;
    return field -> field.fromStart() >= fromStart && field.fromEnd() >= fromEnd;
  }

  private static boolean hasAlphagrams(List<Answer> answers) {
    return answers.stream()
        .map(Answer::words)
        .allMatch(
            words ->
                words.size() > 1
                    && words.stream().anyMatch(ZyzzyvaList::isInOrder)
                    && letters(words.get(0)).equals(letters(words.get(1))));
  }

  private static boolean hasHooks(List<Answer> answers) {
    return answers.stream()
        .flatMap(answer -> answer.fields().stream())
        .collect(
            Collectors.groupingBy(
                Field::fromStart, Collectors.mapping(Field::text, Collectors.toList())))
        .values()
        .stream()
        .anyMatch(
            column ->
                column.stream()
                    .allMatch(cell -> Character.isLetter(cell.charAt(0)) && isHooksOrOrder(cell)));
  }

  private static boolean isHooksOrOrder(String text) {
    String letters = text.replaceAll("\\P{L}", "");
    return text.length() < 200
        && HOOKS_OR_ORDER.matcher(text).matches()
        && isInOrder(letters)
        && letters.chars().distinct().count() == letters.length();
  }

  /** Where letters beyond A to Z belong depends on the language. */
  private static boolean isInOrder(String text) {
    String plain = text.replaceAll("[^A-Za-z]", "");
    return plain.equals(letters(plain));
  }

  private static String letters(String text) {
    char[] letters = text.toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }
}
