package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.tables.BoardModels.BOARD_MODELS;
import static dev.rackql.internal.store.schema.tables.Leaves.LEAVES;
import static dev.rackql.internal.store.schema.tables.Lexicons.LEXICONS;
import static dev.rackql.internal.store.schema.tables.Training.TRAINING;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.h2.BulkLoad;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.TableRows;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Jooq;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.LoadWords;
import dev.rackql.internal.store.lexicon.MigrationFiles;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.store.usersql.Account;
import dev.rackql.internal.store.usersql.OwnTable;
import dev.rackql.internal.store.usersql.UserSql;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.WordList;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/**
 * One writer's access to its private copy of the database. Flyway runs only on such a copy, so a
 * crash leaves no migration to repair.
 */
public final class WriteTransaction implements AutoCloseable {
  private final String url;
  private final Caller caller;
  private final Connection admin;
  private final DSLContext sql;
  private List<WriteHook> hooks = List.of();
  private CacheSize cache = CacheSize.GENEROUS;
  private @Nullable Catalog followed;
  private @Nullable String joinable;
  private @Nullable String change;
  private boolean isAbandoned;

  private WriteTransaction(String url, Caller caller) {
    this.url = url;
    this.caller = caller;
    try {
      admin = Account.ADMIN.connect(url);
    } catch (SQLException e) {
      throw FailureException.of("Cannot open the database for writing", e);
    }
    sql = Jooq.on(admin, "public");
    useCache(CacheSize.GENEROUS);
  }

  /** Wraps a change as a step for {@link Storage#rewrite}. */
  static Consumer<String> step(Caller caller, Consumer<WriteTransaction> change) {
    return url -> {
      try (var tx = new WriteTransaction(url, caller)) {
        change.accept(tx);
      }
    };
  }

  private FluentConfiguration flyway(String folder, String schema) {
    return Flyway.configure(WriteTransaction.class.getClassLoader())
        .loggers("slf4j")
        .dataSource(url, Account.ADMIN.user(), "")
        .resourceProvider(new MigrationFiles(folder))
        .javaMigrationClassProvider(List::of)
        .schemas(schema)
        // Loading the words is a repeatable migration, which only a load brings along.
        .ignoreMigrationPatterns("repeatable:missing");
  }

  void create(Supplier<WordList> bundled) {
    caller.update("Reading the bundled word list", 0, 0);
    CompletableFuture<WordList> words = CompletableFuture.supplyAsync(bundled);
    flyway("catalog", "PUBLIC").load().migrate();
    loadBundled(words.join());
    use(Lexicon.BUNDLED);
  }

  /** The number of the newest migration of the catalog that the file has had. */
  int catalogVersion() {
    return flyway("catalog", "PUBLIC").load().info().current().getVersion().getMajor().intValue();
  }

  /** Empties the word tables first, as H2 copies a table to alter it. Each then needs a load. */
  void migrate() {
    flyway("catalog", "PUBLIC").load().migrate();
    for (Lexicon lexicon : catalog().lexicons()) {
      Jooq.on(admin, lexicon.name()).truncate(WORDS).execute();
      flyway("lexicon", Lexicon.schema(lexicon.name())).load().migrate();
    }
  }

  /**
   * Says that this write deletes or replaces something, so that the user can take it back. Returns
   * the change's name.
   */
  public String markUndoable() {
    change = change == null ? Provenance.randomName() : change;
    return change;
  }

  /**
   * Marks a part of some work that is saved in several writes. Unless something else has been
   * recorded since the earlier part, this one joins that change, and one undo takes both back.
   */
  public String markUndoableWith(String earlier) {
    change = earlier.equals(joinable) ? earlier : change;
    return markUndoable();
  }

  /** Marks this write as an undo, which the next undo must not take back. */
  void markFinal() {
    change = null;
  }

  /** The name of this change, if it can be undone. */
  @Nullable String change() {
    return change;
  }

  /** Says that this write has changed nothing, so that the file can stay as it is. */
  public void abandon() {
    isAbandoned = true;
  }

  boolean isAbandoned() {
    return isAbandoned;
  }

  Connection admin() {
    return admin;
  }

  /** Runs statements on the tables that all lexicons share. */
  public DSLContext publicSql() {
    return sql;
  }

  public Caller caller() {
    return caller;
  }

  public Catalog catalog() {
    return Catalog.read(admin);
  }

  public WordTable table(String name) {
    Lexicon lexicon = catalog().get(name);
    return new WordTable(lexicon, Jooq.on(admin, lexicon.name()));
  }

  /** Creates the lexicon, or refills its existing tables so that the views on them stay. */
  public void load(String name, WordList words, String source) {
    Optional<Lexicon> old = catalog().find(name);
    old.ifPresent(replaced -> markUndoable());
    int revision = old.map(Lexicon::revision).orElse(0) + 1;
    if (old.isPresent() && !table(name).tiles().equals(words.tiles())) {
      // Training holds only for the tile set that it was done with.
      forgetTraining(name);
    }
    useCache(CacheSize.NONE);
    CompletableFuture<String> hash = CompletableFuture.supplyAsync(words::hash);
    flyway("lexicon", Lexicon.schema(name))
        .javaMigrations(new LoadWords(name, words, revision, caller))
        .load()
        .migrate();
    sql.deleteFrom(LEXICONS).where(LEXICONS.NAME.eq(name)).execute();
    sql.insertInto(LEXICONS)
        .set(LEXICONS.NAME, name)
        .set(LEXICONS.WORDS, words.size())
        .set(LEXICONS.DEFINITIONS, words.defined())
        .set(LEXICONS.TILES, words.tiles().name())
        .set(LEXICONS.BONUS, words.tiles().bonus())
        .set(LEXICONS.SOURCE, source)
        .set(LEXICONS.HASH, hash.join())
        .set(LEXICONS.REVISION, revision)
        .set(LEXICONS.FACTS_VERSION, Bundled.FACTS_VERSION)
        .set(LEXICONS.IS_DEFAULT, old.map(Lexicon::isDefault).orElse(false))
        .execute();
  }

  /** Replaces all the rows of one of the shared tables, far faster than SQL would. */
  public void refill(Table<?> table, TableRows rows) {
    String task = "Saving the " + table.getName().toLowerCase(Locale.ROOT);
    sql.truncate(table).execute();
    useCache(CacheSize.NONE);
    try {
      new BulkLoad(admin, "PUBLIC", table.getName(), rows)
          .run(done -> caller.update(task, done, rows.size()), () -> {});
    } catch (SQLException e) {
      throw FailureException.of("Cannot fill " + table.getName(), e);
    }
  }

  /** Shrinks the cache, for a write that reads much. Whatever it holds slows the collector. */
  public void cacheAtMost(CacheSize size) {
    if (size.compareTo(cache) < 0) {
      useCache(size);
    }
  }

  private void useCache(CacheSize size) {
    H2.sizeCache(admin, size);
    cache = size;
  }

  /** Lets the hooks update cards and games for any change to the lexicons since the last call. */
  public void followLexicons() {
    Catalog before = requireNonNull(followed);
    followed = catalog();
    hooks.forEach(each -> each.follow(this, before));
  }

  /**
   * Has the hooks give all that belongs to one lexicon to a copy of it, which will take its place.
   */
  public void handOver(String from, String to) {
    followLexicons();
    hooks.forEach(each -> each.handOver(this, from, to));
  }

  /** Applies the journal and prepares for a change, which ends with {@link #followLexicons}. */
  void begin(Provenance start, List<WriteHook> hooks, List<String> journal) {
    joinable = start.isUntouched() && journal.isEmpty() ? start.lastChange() : null;
    this.hooks = hooks;
    // A server applies a short journal between turns, which would wait while a cache was collected.
    useCache(journal.size() < Journal.SHORT ? CacheSize.NONE : CacheSize.ONE_PASS);
    hooks.forEach(each -> each.applyJournal(this, each.journalTopic().among(journal)));
    useCache(CacheSize.GENEROUS);
    followed = catalog();
  }

  public void saveLeaves(String name, byte[] packed) {
    markUndoable();
    WordTable table = table(name);
    table.sql().deleteFrom(LEAVES).execute();
    table.sql().insertInto(LEAVES).set(LEAVES.PACKED, packed).execute();
  }

  public void saveModel(String name, String scoring, byte[] packed) {
    markUndoable();
    DSLContext lexicon = table(name).sql();
    lexicon.deleteFrom(BOARD_MODELS).where(BOARD_MODELS.SCORING.eq(scoring)).execute();
    lexicon.insertInto(BOARD_MODELS).values(scoring, packed).execute();
  }

  /** Drops the lexicon's leave values and board models. Returns whether it had any training. */
  public boolean forgetTraining(String name) {
    DSLContext lexicon = table(name).sql();
    boolean hadAny =
        Stream.of(LEAVES, BOARD_MODELS, TRAINING)
                .mapToInt(table -> lexicon.deleteFrom(table).execute())
                .sum()
            > 0;
    if (hadAny) {
      markUndoable();
    }
    return hadAny;
  }

  /** Makes the bundled lexicon, or puts it back as it was shipped. */
  public void loadBundled(WordList words) {
    load(Lexicon.BUNDLED, words, Lexicon.BUNDLED_SOURCE);
  }

  /** A connection with the rights of a user who writes SQL. The caller closes it. */
  Connection connectAsWriter() throws SQLException {
    return Account.WRITER.connect(url + Lexicon.urlSettings(catalog().get(null).name()));
  }

  public void use(String name) {
    sql.update(LEXICONS)
        .set(LEXICONS.IS_DEFAULT, LEXICONS.NAME.eq(catalog().get(name).name()))
        .execute();
  }

  public void delete(String name) {
    Lexicon lexicon = catalog().get(name);
    if (lexicon.isDefault()) {
      throw BadInputException.of(
          "%s is the default lexicon. Choose another first[ with `lexicon use`].", lexicon.name());
    }
    refuseIfViewsNeed(lexicon);
    markUndoable();
    sql.execute("drop schema " + Lexicon.quotedSchema(lexicon.name()) + " cascade");
    sql.deleteFrom(LEXICONS).where(LEXICONS.NAME.eq(lexicon.name())).execute();
  }

  /** H2 would drop the user's views along with a lexicon's schema, and not say so. */
  public void refuseIfViewsNeed(Lexicon lexicon) {
    String schema = Lexicon.quotedSchema(lexicon.name());
    List<String> views =
        sql.resultQuery(
                "select lower(table_name) from information_schema.views where table_schema = ? and"
                    + " locate(?, view_definition) > 0 order by 1",
                Lexicon.USER_SCHEMA,
                schema + ".\"")
            .fetch(0, String.class);
    if (!views.isEmpty()) {
      throw BadInputException.of(
          "These views need %s: %s. Drop them first[ with `sql`].",
          lexicon.name(), String.join(", ", views));
    }
  }

  public void load(OwnTable table) {
    try (UserSql writer = userSql(table.lexicon())) {
      writer.load(table, caller);
    }
  }

  /** A connection for a user's statements, which may change the user's own schema. */
  public UserSql userSql(@Nullable String name) {
    return UserSql.open(
        url + Lexicon.urlSettings(catalog().get(name).name()), Account.WRITER, this::markUndoable);
  }

  @Override
  public void close() {
    H2.close(admin);
  }
}
