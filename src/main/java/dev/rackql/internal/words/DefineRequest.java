package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives definitions to the words of a lexicon that have none.
 *
 * @param source a list that has definitions; null for the bundled ones, which are WordNet's
 * @param replace whether they also take the place of those that the words have
 */
public record DefineRequest(
    String name, @Nullable Supplier<Input> source, ReadOptions options, boolean replace)
    implements Request<DefineRequest.Defined> {
  /**
   * * How many words got a definition or a new one, kept their own, and have none.
   *
   * @param unknownWords how many of the words that a list defines the lexicon lacks
   * @param report what was detected in the list, and what was skipped
   */
  public record Defined(
      int defined, int kept, int lacking, int unknownWords, ImportReport report) {}

  public DefineRequest {
    if (source == null && !options.equals(ReadOptions.GUESS)) {
      throw new BadInputException("The options for reading a list need a file to read.");
    }
  }

  @Override
  public Defined run(Scope scope) {
    var report = new ImportReport();
    Map<String, String> offered;
    try {
      offered = offered(scope.withLexicon(name).read(Finder::tiles), scope.caller(), report);
    } finally {
      scope.caller().finish();
    }
    return scope.write(tx -> define(tx, offered, report));
  }

  private Map<String, String> offered(TileSet tiles, Caller caller, ImportReport report) {
    if (source == null) {
      if (!Bundled.mayDefine(tiles)) {
        throw BadInputException.of(
            "WordNet is English, and %s has the %s tiles. Name a file of definitions.",
            name, tiles.name());
      }
      return Bundled.definitions();
    }
    caller.update("Reading the list", 0, 0);
    Input input = source.get();
    Map<String, String> offered = new HashMap<>();
    for (Entry entry : WordListReader.read(input, tiles, options, report).entries()) {
      if (entry.facts().definition() != null) {
        offered.put(tiles.text(entry.letters()), entry.facts().definition());
      }
    }
    if (offered.isEmpty()) {
      throw BadInputException.of(
          "%s has words but no definitions.[ If it has, name their column with"
              + " {definition-column}.]",
          input.name());
    }
    return offered;
  }

  private Defined define(WriteTransaction tx, Map<String, String> offered, ImportReport report) {
    WordTable table = tx.table(name);
    var defined = new AtomicInteger();
    var kept = new AtomicInteger();
    WordList words =
        table
            .wordList()
            .withFacts(
                (word, facts) -> {
                  String definition = offered.get(word);
                  if (definition == null || definition.equals(facts.definition())) {
                    return facts;
                  }
                  boolean takes = replace || facts.definition() == null;
                  (takes ? defined : kept).incrementAndGet();
                  return takes ? facts.withDefinition(definition) : facts;
                });
    if (defined.get() > 0) {
      tx.load(table.lexicon().name(), words, table.lexicon().source());
    }
    int known = (int) words.words().stream().filter(offered::containsKey).count();
    int unknown = source == null ? 0 : offered.size() - known;
    return new Defined(defined.get(), kept.get(), words.size() - words.defined(), unknown, report);
  }
}
