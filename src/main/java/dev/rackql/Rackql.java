package dev.rackql;

import static dev.rackql.RackqlException.around;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.MovesRequest;
import dev.rackql.internal.games.position.OpenPosition;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.review.ReviewRequest;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.LiveDataSource;
import dev.rackql.internal.store.usersql.Parameters;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.words.CheckRequest;
import dev.rackql.internal.words.DefineRequest;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.ImportRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.Sheet;
import dev.rackql.internal.words.SqlRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A database of lexicons. Any thread may use it, and other processes may use its file meanwhile.
 * Every method throws {@link RackqlException} when it cannot do its job, and then changes nothing.
 */
public final class Rackql implements AutoCloseable {
  private final Database database;
  private final @Nullable String lexicon;

  private Rackql(Database database, @Nullable String lexicon) {
    this.database = database;
    this.lexicon = lexicon;
  }

  private static Caller listener() {
    return Caller.logging(RackqlException.WORDING);
  }

  private Scope scope() {
    return new Scope(database, lexicon, listener());
  }

  private List<Map<String, Object>> ask(Request<Rows> request) {
    return around(() -> request.run(scope()).toMaps());
  }

  private static Rackql opened(Database database) {
    database.expectManyQueries().read().close();
    return new Rackql(database, null);
  }

  /** Opens a file, named with or without {@code .mv.db}. A new one gets the bundled lexicon. */
  public static Rackql open(Path file) {
    return around(() -> opened(Databases.open(file, listener())));
  }

  /**
   * Loads the bundled lexicon into memory. Do not query it during a change, which is made in place.
   */
  public static Rackql inMemory() {
    return around(() -> opened(Databases.inMemory()));
  }

  /**
   * The same database, with another lexicon in place of the default. Closing either closes both.
   */
  public Rackql lexicon(String name) {
    return around(() -> scope().withLexicon(name).read(finder -> new Rackql(database, name)));
  }

  /** The words that fit a rack, by score. */
  public List<Word> words(String rack) {
    return words(WordQuery.rack(rack));
  }

  /** The words that the query keeps, in its order. */
  public List<Word> words(WordQuery query) {
    List<Word> words = new ArrayList<>();
    if (query.search.has(Setting.PHRASE)) {
      throw RackqlException.badInput("For phrases, call phrases().");
    }
    around(
        () ->
            new FindRequest(query.search, Word.COLUMNS)
                .run(scope())
                .forEach(cells -> words.add(new Word(cells))));
    return Collections.unmodifiableList(words);
  }

  /**
   * The sets of words that use every letter of the query's rack, such as {@code "action old west"}.
   * Its filters apply to each word. Give a long phrase a limit, as it has millions.
   */
  public List<String> phrases(WordQuery query) {
    Search search = query.search.with(Setting.PHRASE, "true");
    return around(
        () ->
            List.copyOf(
                new FindRequest(search, List.of("phrase"))
                    .run(scope())
                    .column("phrase", String.class)));
  }

  /** How many words the query keeps, whatever its limit. */
  public long count(WordQuery query) {
    return around(
        () ->
            new FindRequest(query.search, List.of())
                .counting(true)
                .run(scope())
                .column("count", Number.class)
                .get(0)
                .longValue());
  }

  /** The word with its score and hooks, or nothing if the lexicon lacks it. */
  public Optional<Word> check(String word) {
    boolean valid = around(() -> scope().read(finder -> CheckRequest.isValid(word, finder)));
    WordQuery first = WordQuery.all().filter("starts", word).sort("word").limit(1);
    return valid ? words(first).stream().findFirst() : Optional.empty();
  }

  /** The exact chance of a draw. */
  public Odds odds(OddsQuery query) {
    return new Odds(ask(query.request).get(0));
  }

  /** Every legal play, by score. The position is the text of a CGP line, a GCG game or a grid. */
  public List<Play> moves(String position) {
    return plays(MovesRequest.every(position));
  }

  /**
   * The ten best moves that so much time on all cores finds, best first. An interrupt ends it
   * early.
   */
  public List<Play> analyze(String position, Duration time) {
    return plays(new AnalyzeRequest(GivenPosition.of(position), SearchOptions.within(time), null));
  }

  /** Reads a position, from the text of a CGP line, a GCG game or a grid. */
  public Position position(String text) {
    return around(() -> new Position(scope().read(finder -> OpenPosition.read(text, finder))));
  }

  /**
   * Judges each turn of a GCG game for so long, as {@code rackql games review} does, on all cores.
   * An interrupt ends it early, with the turns that were judged by then.
   */
  public List<Turn> review(String gcg, Duration timeATurn) {
    var request =
        new ReviewRequest(
            gcg, EquipmentSpec.USUAL, ReviewPreset.FULL, SearchOptions.within(timeATurn), false);
    return around(
        () ->
            scope()
                .read(
                    finder ->
                        turns(request.review(finder), GivenPosition.of(gcg).lexicon(finder))));
  }

  private static List<Turn> turns(ReviewedGame reviewed, Finder finder) {
    Replay game = reviewed.game();
    List<Turn> turns = new ArrayList<>();
    reviewed
        .reviews()
        .forEach(
            (number, review) -> {
              Replay.Step step = game.steps().get(number - 1);
              turns.add(
                  new Turn(
                      game, step, new Position(OpenPosition.of(step.before(), finder)), review));
            });
    return List.copyOf(turns);
  }

  private List<Play> plays(Request<Rows> request) {
    return ask(request).stream().map(Play::new).toList();
  }

  /** Runs a read-only query. Each row maps its columns' names, in lower case, to their values. */
  public List<Map<String, Object>> sql(String query) {
    return ask(SqlRequest.readOnly(query));
  }

  /** The same, with a value for each {@code :name} in it: text, a number, a date or null. */
  public List<Map<String, Object>> sql(String query, Map<String, ?> parameters) {
    return run(query, parameters, false);
  }

  /**
   * Runs a script that may change your own tables and views, wholly or not at all, and returns the
   * rows of any queries in it. Each call copies the file, so put many changes into one.
   */
  public List<Map<String, Object>> write(String script) {
    return write(script, Map.of());
  }

  /** The same, with a value for each {@code :name} in it. A Java array is an SQL array. */
  public List<Map<String, Object>> write(String script, Map<String, ?> parameters) {
    return run(script, parameters, true);
  }

  private List<Map<String, Object>> run(String sql, Map<String, ?> parameters, boolean write) {
    return ask(
        around(() -> new SqlRequest(sql, new Parameters(parameters), write, null, null))
            .warningOfUnused(listener()));
  }

  /** Pooled, select-only connections on which {@code words} is this lexicon's table. */
  public DataSource dataSource() {
    return new LiveDataSource(database, lexicon);
  }

  /** Writes the words to a new file, in the format that its extension names. */
  public void export(WordQuery query, Path file) {
    Format format =
        Format.ofFile(file)
            .orElseThrow(() -> RackqlException.badInput("The name " + file + " tells no format."));
    Rows rows =
        around(
            () -> FindRequest.export(query.search, Shape.whole(format), Sheet.USUAL).run(scope()));
    around(() -> new OutputFile(file, false).write(rows, format));
  }

  /** The names of the lexicons. */
  public List<String> lexicons() {
    return around(() -> List.copyOf(Lexicons.list(scope()).column("name", String.class)));
  }

  /**
   * Imports a word list under a new name.
   *
   * @param fileOrUrl a path, or an http or https URL
   * @param tiles the name of a tile set, such as {@code "english"}, or the path of one
   * @return what was detected and what was skipped, in lines for a person to read
   */
  public List<String> importLexicon(String name, String fileOrUrl, String tiles) {
    return around(
            () ->
                new ImportRequest(
                        name,
                        () -> Input.list(fileOrUrl),
                        Lexicons.tileSet(tiles),
                        ReadOptions.GUESS,
                        false)
                    .run(scope()))
        .report()
        .lines(RackqlException.WORDING);
  }

  /**
   * Gives definitions to the words of a lexicon that have none.
   *
   * @param fileOrUrl a list that has definitions, or null for WordNet's
   * @return how many words got one
   */
  public int defineLexicon(String name, @Nullable String fileOrUrl) {
    Supplier<Input> source = fileOrUrl == null ? null : () -> Input.list(fileOrUrl);
    var request = new DefineRequest(name, source, ReadOptions.GUESS, false);
    return around(() -> request.run(scope()).defined());
  }

  /** Makes a lexicon the default one, for every program that uses the file. */
  public void useLexicon(String name) {
    around(() -> new Lexicons.Use(name).run(scope()));
  }

  /** Deletes a lexicon, unless it is the default one, has cards, or a view needs it. */
  public void deleteLexicon(String name) {
    around(() -> new Lexicons.Delete(name).run(scope()));
  }

  @Override
  public void close() {
    around(database::close);
  }
}
