package dev.rackql.internal.store;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes statements that mean the same to H2 and to SQLite. They mix words, which ignore case, with
 * text that heeds it. SQLite goes by the left operand where H2 goes by either, so its form of each
 * statement spells out every comparison that has a word in it.
 */
final class RandomSql {
  /** SQLite gets what is between these marks, and H2 what is between the others. */
  private static final String ONLY_SQLITE = "«([^»]*)»";

  private static final String ONLY_H2 = "‹([^›]*)›";
  private static final String NO_CASE = "« collate nocase»";

  static final List<String> TEXTS =
      List.of(
          "qi", "QI", "Zax", "zax", "ZAX", "za", "Cat", "cats", "TAB", "tears", "At", "Zzz", "aa");

  private final Random random;
  private int aliases;

  record Statement(String h2, String sqlite, boolean isOrdered) {}

  private record Text(String sql, boolean isWord) {}

  /** A table in a FROM clause, with its columns of text and one of numbers. */
  private record Source(String sql, List<Text> texts, String number) {}

  RandomSql(long seed) {
    random = new Random(seed);
  }

  Statement next() {
    aliases = 0;
    String sql =
        switch (random.nextInt(10)) {
          case 0, 1, 2 -> filtered();
          case 3, 4 -> joined();
          case 5 -> combined();
          case 6 -> grouped();
          case 7 -> inFileOrder();
          case 8 -> inWordOrder();
          default -> recursive();
        };
    if (sql.contains(" common t")) {
      sql =
          "with recursive common(word, alt, num) as (select word, alt, num from m where num < 4)"
              + (sql.startsWith("with") ? sql.replace("with recursive", ",") : " " + sql);
    }
    return new Statement(
        sql.replaceAll(ONLY_SQLITE, "").replaceAll(ONLY_H2, "$1"),
        sql.replaceAll(ONLY_H2, "").replaceAll(ONLY_SQLITE, "$1"),
        sql.matches(".*order by [^)]*"));
  }

  private String filtered() {
    Source from = source(2);
    return "select %s from %s where %s"
        .formatted(shown(from), from.sql, condition(List.of(from), 2));
  }

  private String joined() {
    Source left = source(1);
    Source right = source(1);
    Source third = source(0);
    Text middle = pick(right.texts);
    return "select %s, %s from %s %s %s on %s%s where %s"
        .formatted(
            shown(left),
            shown(right),
            left.sql,
            pick("join", "join", "left join"),
            right.sql,
            compared(pick(left.texts), "=", middle),
            random.nextBoolean()
                ? ""
                : " join %s on %s".formatted(third.sql, compared(middle, "=", pick(third.texts))),
            random.nextBoolean() ? "1 = 1" : condition(List.of(left, right), 1));
  }

  private String combined() {
    Source both = union(pick("union", "intersect", "except"), 1);
    return "select lower(%s) from %s".formatted(both.texts.get(0).sql, both.sql);
  }

  private String grouped() {
    Source from = source(1);
    String counts =
        Stream.generate(() -> "count(*) filter (where %s)".formatted(condition(List.of(from), 1)))
            .limit(1 + random.nextInt(5))
            .collect(joining(pick(" + ", " - ")));
    Text text = pick(from.texts);
    String key = random.nextBoolean() ? from.number : text.sql;
    return random.nextInt(4) == 0
        ? "select %s from %s".formatted(counts, from.sql)
        : "select %s from %s group by %s having %s"
            .formatted(
                counts,
                from.sql,
                key,
                key.equals(text.sql) ? membership(text, List.of(), 0) : "count(*) > 0");
  }

  private String inFileOrder() {
    Source from = table("m");
    return "select %s from %s where %s order by _rowid_%s"
        .formatted(
            shown(from), from.sql, condition(List.of(from), 1), pick("", " desc", " limit 3"));
  }

  private String inWordOrder() {
    Source from = table("words");
    Text word = from.texts.get(0);
    return "select %s from %s where %s order by %1$s%s"
        .formatted(
            word.sql, from.sql, membership(word, List.of(), 1), pick("", " desc", " limit 2"));
  }

  private String recursive() {
    Source from = table("words");
    return ("with recursive walk(step, n) as (select %s, 0 from %s where %s union all select"
            + " w.word, walk.n + 1 from walk join words w on w.alphagram = walk.step where walk.n <"
            + " 2 and %s) select step, n from walk")
        .formatted(
            from.texts.get(0).sql,
            from.sql,
            condition(List.of(from), 1),
            membership(new Text("w.word", true), List.of(), 0));
  }

  private static String shown(Source source) {
    return source.texts.stream().map(text -> text.sql + ", ").collect(joining()) + source.number;
  }

  private Source source(int depth) {
    return switch (random.nextInt(depth > 0 ? 11 : 8)) {
      case 0, 1 -> table("words");
      case 2, 3 -> table("m");
      case 4 -> table("own");
      case 5 -> table(pick("listed", "common"));
      case 6 -> values();
      case 7 -> rack();
      case 8 -> derived(depth - 1);
      default -> union("union all", depth - 1);
    };
  }

  private Source table(String name) {
    String alias = "t" + aliases++;
    boolean isWords = name.equals("words");
    return new Source(
        name + " " + alias,
        List.of(
            new Text(alias + ".word", !name.equals("own")),
            new Text(alias + (isWords ? ".alphagram" : ".alt"), isWords)),
        alias + (isWords ? ".length" : ".num"));
  }

  private Source values() {
    String rows =
        Stream.generate(() -> "(%s, %s)".formatted(literal().sql, 2 + random.nextInt(2)))
            .limit(1 + random.nextInt(5))
            .collect(joining(", "));
    return named("select ‹c1, c2›«column1 c1, column2 c2» from (values %s)".formatted(rows), false);
  }

  private Source rack() {
    String alias = "t" + aliases++;
    return new Source(
        "‹rack_words('abctxz')›«rack» " + alias,
        List.of(new Text(alias + ".word", true)),
        alias + ".score");
  }

  private Source derived(int depth) {
    Source from = source(depth);
    Text text = pick(from.texts);
    return named(
        "select %s c1, %s c2 from %s where %s"
            .formatted(text.sql, from.number, from.sql, condition(List.of(from), depth)),
        text.isWord);
  }

  private Source union(String operator, int depth) {
    List<Source> sides = List.of(source(depth), source(0));
    List<Text> texts = sides.stream().map(side -> pick(side.texts)).toList();
    boolean isWord = texts.stream().anyMatch(Text::isWord);
    return named(
        IntStream.of(0, 1)
            .mapToObj(
                i ->
                    "select %s%s c1, %s c2 from %s"
                        .formatted(
                            texts.get(i).sql,
                            isWord ? NO_CASE : "",
                            sides.get(i).number,
                            sides.get(i).sql))
            .collect(joining(" " + operator + " ")),
        isWord);
  }

  private Source named(String query, boolean isWord) {
    String alias = "t" + aliases++;
    return new Source(
        "(" + query + ") " + alias, List.of(new Text(alias + ".c1", isWord)), alias + ".c2");
  }

  private String condition(List<Source> sources, int depth) {
    Source source = pick(sources);
    Text text = pick(source.texts);
    return switch (random.nextInt(depth > 0 ? 14 : 5)) {
      case 0 -> compared(text, pick("=", "=", "<>", "<", ">="), literal());
      case 1 -> compared(text, "=", pick(pick(sources).texts));
      case 2 ->
          "%s %s (%s, %s)".formatted(text.sql, pick("in", "not in"), literal().sql, literal().sql);
      case 3 -> source.number + pick(" = ", " > ", " < ", " <> ") + pick("2", "3", "2.5", "3.0");
      case 4 -> text.sql + pick(" is null", " is not null");
      case 5, 6, 7 -> membership(text, sources, depth - 1);
      case 8 -> {
        Source other = source(depth - 1);
        yield "%s (select 1 from %s where %s)"
            .formatted(
                pick("exists", "not exists"), other.sql, compared(pick(other.texts), "=", text));
      }
      case 9 ->
          "(%s, %s) %s ‹(›«(values »(%s, 2), (%s, %s))"
              .formatted(
                  text.sql,
                  source.number,
                  pick("in", "not in"),
                  literal().sql,
                  literal().sql,
                  pick("3", "null"));
      case 10 -> {
        Source other = source(depth - 1);
        Text column = pick(other.texts);
        yield "(%s, %s) %s (select %s%s, %s from %s)"
            .formatted(
                text.sql + collation(text, column),
                source.number,
                pick("in", "not in"),
                column.sql,
                collation(text, column),
                other.number,
                other.sql);
      }
      default ->
          "%s(%s %s %s)"
              .formatted(
                  pick("", "", "not "),
                  condition(sources, depth - 1),
                  pick("and", "and", "or"),
                  condition(sources, depth - 1));
    };
  }

  private String membership(Text text, List<Source> outer, int depth) {
    Source from = source(depth);
    Text column = pick(from.texts);
    List<Source> known = new ArrayList<>(random.nextBoolean() ? outer : List.of());
    known.add(from);
    String rest =
        switch (random.nextInt(6)) {
          case 0 -> "";
          case 1 -> " where %s is not null".formatted(column.sql);
          case 2 -> " group by %s having count(*) = 1".formatted(column.sql);
          case 3 -> " where %s is not null order by %1$s limit 3".formatted(column.sql);
          default -> " where " + condition(known, depth);
        };
    String query = "select %s from %s%s".formatted(column.sql, from.sql, rest);
    String left = text.sql + collation(text, column);
    return switch (random.nextInt(8)) {
      case 0 -> "%s ‹= any›«in» (%s)".formatted(left, query);
      case 4 -> "%s ‹= any (array›«in »(%s)‹)›".formatted(left, query);
      case 1 -> "%s ‹<> all›«not in» (%s)".formatted(left, query);
      case 2, 3 -> "%s not in (%s)".formatted(left, query);
      default -> "%s in (%s)".formatted(left, query);
    };
  }

  private static String compared(Text left, String operator, Text right) {
    return "%s%s %s %s".formatted(left.sql, collation(left, right), operator, right.sql);
  }

  private static String collation(Text one, Text other) {
    return one.isWord || other.isWord ? NO_CASE : "";
  }

  private Text literal() {
    return new Text("'" + pick(TEXTS) + "'", false);
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
