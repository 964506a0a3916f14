package dev.rackql.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.cli.Main;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the common commands on a small database, so that the JVM can archive their classes. */
public final class Rehearsal {
  private static final String SQL =
      """
      select word, score from words where s <= 1 and greatest(a - 1, 0) + b <= 1 order by score desc;
      select w.length, count(*), avg(w.score), max(x.word) from words w join words x using (alphagram)
      where w.word like '%a%' and w.length between 2 and 4 group by w.length having count(*) > 0\
      """;

  private Rehearsal() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] args) {
    Startup.begin();
    Path file = Path.of(args[0], "rehearsal");
    try (var database =
        Databases.open(
            file,
            () -> WordList.of(TileSet.builtIn("english"), List.of("at", "cat", "act", "cats")),
            Caller.SILENT)) {
      database.read().close();
    }
    var quiet = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    var streams =
        new Streams(
            InputStream.nullInputStream(), quiet, quiet, Map.of("RACKQL_DB", file.toString()), "");
    for (String line :
        List.of(
            "find cat",
            "find cat --limit 1",
            "find cat? --format json",
            "find --pattern c* --length 3 --format csv --sort probability",
            "find --regex c --count",
            "check cat",
            "moves 15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AST?/ 0/0 0 --show",
            "odds --length 3",
            "lexicon list",
            "study add cat",
            "study answer act again",
            "study",
            "find --help")) {
      Cli.run(streams, line.split(" "));
    }
    Cli.run(streams, "sql", SQL);
    Main.main(new String[] {"--version"});
  }
}
