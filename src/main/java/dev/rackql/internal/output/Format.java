package dev.rackql.internal.output;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The forms that rows can take, and the file extensions that name them. */
public enum Format {
  TABLE,
  WORDS("txt"),
  CSV("csv"),
  TSV("tsv", "tab"),
  JSON("json"),
  JSONL("jsonl", "ndjson"),
  MARKDOWN("md", "markdown"),
  XLSX("xlsx"),
  SQL("sql"),
  HTML("html", "htm"),
  ANKI("anki"),
  ZYZZYVA("zyzzyva", "qa"),
  SQLITE("sqlite", "sqlite3", "db");

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** Finds a format by its name or by one of its extensions. */
  public static Format named(String name) {
    return byExtension(name).orElseGet(() -> Choices.parse(Format.class, "format", name));
  }

  public static Optional<Format> ofFile(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? byExtension(name.substring(name.lastIndexOf('.') + 1))
        : Optional.empty();
  }

  private static Optional<Format> byExtension(String extension) {
    String lower = extension.toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(format -> format.extensions.contains(lower)).findFirst();
  }

  /** Whether it is binary, and so holds only one result and cannot go to a terminal. */
  public boolean isBinary() {
    return this == XLSX || this == SQLITE;
  }

  public String extension() {
    return this == TABLE || this == ANKI || this == ZYZZYVA ? "txt" : extensions.get(0);
  }

  /** The columns of the word table that a study format is made from. Others take any columns. */
  public List<String> studyColumns() {
    return this == HTML || this == ANKI || this == ZYZZYVA ? StudyWriter.COLUMNS : List.of();
  }

  /** Tells the user how to use a file of this format, where that is not obvious. */
  public Optional<String> advice(Path file) {
    String renamed =
        ofFile(file).filter(Set.of(WORDS, CSV, TSV)::contains).isPresent()
            ? ""
            : "Anki opens only .txt, .csv and .tsv files, so rename it to end in .txt. ";
    return Optional.ofNullable(
        switch (this) {
          case ANKI -> renamed + "In Anki, choose File > Import.";
          case ZYZZYVA ->
              "This form is for reading, and Zyzzyva does not load it. For a quiz there, write the"
                  + " words to a .txt file, and search with 'In Word List'.";
          default -> null;
        });
  }

  /** Writes the rows, and flushes but does not close the stream. */
  public void write(Rows rows, OutputStream out, boolean colour) {
    write(rows, out, colour ? Results.Target.COLOUR_TERMINAL : Results.Target.STREAM);
  }

  void write(Rows rows, OutputStream out, Results.Target target) {
    try (var results = new Results(this, out, target)) {
      rows.writeTo(results);
      results.finish();
    }
  }

  RowWriter writer(
      List<Column> columns,
      @Nullable Caption caption,
      OutputStream bytes,
      Writer text,
      boolean colour)
      throws IOException {
    return switch (this) {
      case TABLE -> new TableWriter(columns, text, colour);
      case WORDS -> new WordsWriter(columns, text);
      case CSV -> new CsvWriter(columns, text, ',');
      case TSV -> new CsvWriter(columns, text, '\t');
      case JSON -> new JsonWriter(columns, text, true);
      case JSONL -> new JsonWriter(columns, text, false);
      case MARKDOWN -> new MarkdownWriter(columns, text);
      case XLSX -> new WorkbookWriter(columns, bytes);
      case SQLITE -> new SqliteWriter(columns, bytes);
      case SQL -> new SqlWriter(columns, text);
      case HTML -> new StudySheet(columns, caption, text);
      case ANKI -> new AnkiCards(columns, text);
      case ZYZZYVA -> new ZyzzyvaQuestions(columns, text);
    };
  }
}
