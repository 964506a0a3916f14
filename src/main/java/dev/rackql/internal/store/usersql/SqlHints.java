package dev.rackql.internal.store.usersql;

import dev.rackql.internal.Message;
import dev.rackql.internal.store.h2.H2;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.h2.api.ErrorCode;

/** What to write instead, where H2's complaint would puzzle a user of SQLite or PostgreSQL. */
public final class SqlHints {
  private static final Message NONE = Message.of("");
  private static final Message LOAD =
      Message.of("[ To query a file, load it with {load} NAME=FILE.]");
  private static final Message SAVE = Message.of("[ To write a file, add {output} FILE.]");

  /** Each is looked for in a statement that failed. H2 marks a syntax error's place with [*]. */
  private static final List<Mistake> MISTAKES =
      List.of(
          new Mistake("\\b(csvwrite|file_write)\\s*\\(|^\\W*copy\\b.*\\bto\\b", SAVE),
          new Mistake(
              "\\b(csvread|file_read|read_(csv|json|xlsx)\\w*)\\s*\\(|\\b(from|join)\\s+\\[\\*]'"
                  + "|^\\W*copy\\b",
              LOAD),
          new Mistake(
              "\\bsqlite_(master|schema)\\b|^\\W*(pragma|describe)\\b|^\\[\\*][.\\\\]",
              Message.of(" Query information_schema.tables, or information_schema.columns.")),
          new Mistake(
              "\\[\\*](\\\\201[89cd]|[‘’“”])",
              Message.of(" Use straight quotes, as in 'cat', and not curly ones.")),
          new Mistake(
              "\\binterval\\s+'\\d+\\s+[a-z]+'",
              Message.of(" Write an interval as INTERVAL '7' DAY.")),
          new Mistake(
              "\\[\\*]on\\s+conflict\\b",
              Message.of(" Use MERGE INTO table KEY (column) VALUES (...).")),
          new Mistake("=\\[\\*]=", Message.of(" Compare with one =.")),
          new Mistake(
              "\\bgroup_concat\\s*\\([^()]*\\[\\*],",
              Message.of(" Use LISTAGG(value, 'separator').")),
          new Mistake(
              "\\bregexp_replace\\b.*,\\s*'i?gi?'\\s*\\)",
              Message.of(" REGEXP_REPLACE replaces every match, without the g.")),
          new Mistake("\\[\\*]glob\\b", Message.of(" Use LIKE, or REGEXP_LIKE(word, 'pattern').")),
          new Mistake(
              "\\bfull\\s+\\[\\*](outer|join)\\b|\\[\\*]full\\b",
              Message.of(" H2 has no FULL JOIN. Take the UNION of a left join and a right one.")));

  private static final Pattern NAME = Pattern.compile("\"(?:[^\".]*\\.)*([^\"]*)\"");
  private static final Pattern PARAMETER = Pattern.compile("\\[\\*]:(\\w+)");
  private static final Pattern AT_FAULT =
      Pattern.compile("(?i)\\b(\\w+)\\s*(?=\\[\\*])|(?<=\\[\\*])(\\w+)");

  /** Keywords of H2 that people give to columns. */
  private static final String LIKELY_NAMES = "year|month|day|hour|minute|second|value|key|user|row";

  /** What H2 has for a function of SQLite or PostgreSQL. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "IIF",
          "CASE WHEN ... THEN ... ELSE ... END",
          "DATE",
          "CAST(text AS DATE)",
          "STRPOS",
          "INSTR(text, part)",
          "SPLIT_PART",
          "REGEXP_SUBSTR(text, '[^ ]+', 1, number)",
          "STRFTIME",
          "FORMATDATETIME(date, 'yyyy-MM-dd')",
          "PRINTF",
          "|| to join text, and TO_CHAR(number, '990.00')");

  /**
   * Matches a one-letter alias on the word table that is then used where the letter comes first.
   */
  private static final Pattern HIDDEN_ALIAS =
      Pattern.compile(
          "(?is)\\bas\\s+([a-z])\\s*(?:"
              // In a condition.
              + "(?:,.{0,300}?)?\\bfrom\\s+words\\b[^()]{0,200}?\\b(?:where|qualify)\\b"
              + "(?:(?!\\border\\b|\\bgroup\\b)[^()']|'[^']*+'){0,300}?(?<![\\w.])\\1(?![\\w.])"
              // In a window.
              + "|,.{0,300}?\\bover\\s*\\([^()]{0,200}?(?<![\\w.])\\1(?![\\w.]).{0,300}?\\bfrom\\s+words\\b"
              // In an order that is more than the alias.
              + "|(?:,.{0,300}?)?\\bfrom\\s+words\\b.{0,300}?\\border\\s+by\\b.{0,200}?"
              + "(?:[-+*/(]\\s*\\1(?![\\w.])|(?<![\\w.])\\1\\s*[-+*/]))");

  private record Mistake(String regex, Message hint) {}

  private SqlHints() {}

  /** Returns a sentence of advice to follow H2's complaint. It may be empty. */
  static Message of(int code, String complaint, String statement) {
    Matcher name = NAME.matcher(complaint);
    String column = name.find() ? name.group(1) : "";
    Optional<Message> advice =
        switch (code) {
          case ErrorCode.MUST_GROUP_BY_COLUMN_1 ->
              byPosition(statement).or(() -> alias(column, statement));
          case ErrorCode.COLUMN_NOT_FOUND_1 -> quotes(column).or(() -> alias(column, statement));
          case ErrorCode.AMBIGUOUS_COLUMN_NAME_1 -> ambiguous(column);
          case ErrorCode.PARAMETER_NOT_SET_1 ->
              Optional.of(Message.of(" Write :name in place of ?[, and add {param} name=VALUE]."));
          case ErrorCode.SYNTAX_ERROR_1, ErrorCode.SYNTAX_ERROR_2 ->
              parameter(complaint)
                  .or(() -> knownMistake(marked(complaint)))
                  .or(() -> keyword(complaint))
                  .or(() -> misspelling(complaint));
          case ErrorCode.FUNCTION_NOT_FOUND_1 -> synonym(column).or(() -> knownMistake(statement));
          case ErrorCode.METHOD_NOT_FOUND_1 ->
              Optional.of(Message.of(" The function takes another number of arguments."));
          case ErrorCode.UNKNOWN_DATA_TYPE_1 -> untyped(statement);
          case ErrorCode.INVALID_VALUE_2,
              ErrorCode.FEATURE_NOT_SUPPORTED_1,
              ErrorCode.DATA_CONVERSION_ERROR_1 ->
              knownMistake(statement).or(() -> textOperand(complaint));
          case ErrorCode.ADMIN_RIGHTS_REQUIRED,
              ErrorCode.INVALID_DATETIME_CONSTANT_2,
              ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1 ->
              knownMistake(statement);
          default -> Optional.empty();
        };
    return advice.orElse(NONE);
  }

  /** A warning, for a statement that runs but may not mean what it seems to. */
  public static Optional<Message> warningFor(String statement) {
    Matcher found = HIDDEN_ALIAS.matcher(statement);
    if (!found.find()) {
      return Optional.empty();
    }
    String alias = found.group(1);
    return Optional.of(
        Message.of(
            "in a condition, a window or a sum, %s is the column that counts the letter %s, not"
                + " your alias. Choose a longer alias.",
            alias, alias.toUpperCase(Locale.ROOT)));
  }

  private static Optional<Message> synonym(String function) {
    return Optional.ofNullable(SYNONYMS.get(function)).map(own -> Message.of(" Use %s.", own));
  }

  private static Optional<Message> textOperand(String complaint) {
    return Optional.of(
            Message.of(
                " That value is text. Convert it, as in CAST(played AS DATE) or CAST(NULLIF(points,"
                    + " 'NA') AS INT)."))
        .filter(unused -> complaint.contains("\"CHARACTER VARYING"));
  }

  private static Optional<Message> untyped(String statement) {
    return Optional.of(Message.of(" Give the parameter a type: cast(:name as varchar)."))
        .filter(unused -> has(statement, "[\\s(,]:\\w"));
  }

  private static boolean has(String text, String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL).matcher(text).find();
  }

  private static String marked(String complaint) {
    return complaint.substring(complaint.indexOf('"') + 1);
  }

  private static Optional<Message> knownMistake(String statement) {
    return MISTAKES.stream()
        .filter(each -> has(statement, each.regex))
        .map(Mistake::hint)
        .findFirst();
  }

  private static Optional<Message> byPosition(String statement) {
    return Optional.of(
            Message.of(" To H2, GROUP BY 1 is the number 1. Give the column's name or its alias."))
        .filter(unused -> has(statement, "\\bgroup\\s+by\\s+([\\w.]+\\s*,\\s*){0,9}\\d+\\b"));
  }

  private static boolean isLetter(String column) {
    return column.matches("[A-Z]");
  }

  private static Optional<Message> alias(String column, String statement) {
    if (!has(statement, "(\\bas|\\))\\s+" + Pattern.quote(column) + "\\s*(,|\\bfrom\\b)")) {
      return Optional.empty();
    }
    String alias = column.toLowerCase(Locale.ROOT);
    return Optional.of(
        isLetter(column)
            ? Message.of(
                " The alias %s clashes with the column of words that counts the letter %s. Choose a"
                    + " longer alias.",
                alias, column)
            : Message.of(
                " The alias %s is not known there. Repeat its expression, or use a subquery.",
                alias));
  }

  private static Optional<Message> ambiguous(String column) {
    return Optional.of(
        isLetter(column)
            ? Message.of(
                " The table words has a column for each letter, %s among them. Choose a longer"
                    + " name, or put the table's before it.",
                column.toLowerCase(Locale.ROOT))
            : Message.of(" Put the table's name before it, even with USING."));
  }

  private static Optional<Message> quotes(String column) {
    return Optional.of(
            Message.of(" Text goes in single quotes. A name in double ones needs capitals."))
        .filter(unused -> column.codePoints().anyMatch(Character::isLowerCase));
  }

  private static Optional<Message> parameter(String complaint) {
    return PARAMETER
        .matcher(complaint)
        .results()
        .findFirst()
        .map(
            name ->
                Message.of(
                    " The parameter :%s has no value.[ Give one with {param} %s=VALUE.]",
                    name.group(1), name.group(1)));
  }

  /** The words on either side of a syntax error. H2 may have taken the wrong one for an alias. */
  private static Stream<String> atFault(String complaint) {
    return AT_FAULT.matcher(complaint).results().map(found -> found.group().strip());
  }

  private static Optional<Message> misspelling(String complaint) {
    return atFault(complaint)
        .flatMap(word -> Misspelling.keywordFor(word).stream())
        .findFirst()
        .map(keyword -> Message.of(" Did you mean %s?", keyword));
  }

  private static Optional<Message> keyword(String complaint) {
    return atFault(complaint)
        .filter(word -> word.matches("(?i)" + LIKELY_NAMES) && H2.isKeyword(word))
        .findFirst()
        .map(word -> word.toUpperCase(Locale.ROOT))
        .map(word -> Message.of(" %s is reserved. As a name, write \"%s\".", word, word));
  }
}
