package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.English;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconTest {
  @TempDir Path folder;

  @Test
  void editAndDeriveKeepEveryColumnOfAWord() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("club", "english", "word,definition,frequency", "emu,a bird,7");
    db.run("lexicon", "train", "club", "--keep-leaves", "--games", "40", "--seed", "1").succeeded();
    db.after("lexicon edit club --offensive emu");
    List<String> before = db.sql("select * from club.words");
    // A new fact must be given a value here, or this would not notice its loss.
    assertThat(before).singleElement().asString().containsPattern("a bird,7,3,[\\d.]+,1,true$");

    db.run("lexicon", "edit", "club", "--add", "jukebox").succeeded();
    db.run("lexicon", "derive", "copy", "-l", "club", "--regex", "^e").succeeded();

    assertThat(db.sql("select * from club.words where word = 'emu'")).isEqualTo(before);
    assertThat(db.sql("select * from copy.words")).isEqualTo(before);
  }

  private TestDb db;

  @BeforeEach
  void create() {
    db = TestDb.small(folder);
  }

  @Test
  void importingKeepsTheDefaultAndNeverReplacesUnasked() {
    db.withLexicon("Club", "french", "été");
    assertThat(db.rows("lexicon list"))
        .containsExactly("club,1,french,false", "english,11,english,true");
    db.pipe("ant", "lexicon", "import", "CLUB", "-").refused("--replace");
    db.run("lexicon", "use", "club").succeeded();
    assertThat(db.words("find")).containsExactly("ete");
    db.run("lexicon", "delete", "club").refused("default");
    Stream.of("a;b", "public", "select", "9")
        .forEach(name -> db.pipe("ant", "lexicon", "import", name, "-").refused(name));
    db.run("lexicon", "import", "x", "absent.txt").refused("absent.txt");
    db.pipe("ant", "lexicon", "import", "x", "-", "--tiles", "klingon").refused("klingon");
  }

  @Test
  void editsAndDerivationsEqualAFreshImport() {
    db.run(
            "lexicon",
            "edit",
            "english",
            "--add",
            "tac,bats",
            "--remove",
            "scat",
            "--remove",
            "acts")
        .succeeded();
    db.run("lexicon", "derive", "longer", "--length", "3-", "--tiles", "wwf").succeeded();
    db.withLexicon("edited", "english", db.words("find").toArray(String[]::new))
        .withLexicon("derived", "wwf", "act", "bat", "bats", "cat", "cats", "tab", "tac");
    String derived = "select * except (definition, playability, playability_order) from ";
    assertThat(db.sql(derived + "english.words")).isEqualTo(db.sql(derived + "edited.words"));
    assertThat(db.sql(derived + "longer.words")).isEqualTo(db.sql(derived + "derived.words"));
    assertThat(db.rows("lexicon info longer --columns hash"))
        .isEqualTo(db.rows("lexicon info derived --columns hash"));
    assertThat(
            db.sql(
                "select front_hooks, back_hooks, inner_front_hook, inner_back_hook, anagrams from"
                    + " words where word in ('at', 'cat') order by word"))
        .containsExactly("bc,,false,false,1", "\"\",s,true,false,3");
  }

  @Test
  void optionsOverrideEachGuess() {
    String text = "junk here\nx:Paris:1.500\ny:ant:2\nz:bee:3";
    Path rejects = folder.resolve("rejects.tsv");
    db.pipe(
            text,
            "lexicon",
            "import",
            "a",
            "-",
            "--skip-lines",
            "1",
            "--separator",
            ":",
            "--word-column",
            "2",
            "--keep-names",
            "--no-header",
            "--decimal-mark",
            ".",
            "--rejects",
            rejects.toString())
        .succeeded();
    assertThat(db.sql("select word, frequency from a.words order by word"))
        .containsExactly("ant,2", "bee,3", "paris,1.5");
    assertThat(rejects).hasContent("line\tentry\treason\n1\tjunk here\ttitle or header");
  }

  @Test
  void aListThatWouldBeMostlyDroppedIsRefusedWhereverItIsRead() throws IOException {
    String list = Files.writeString(folder.resolve("list.txt"), "cat\n10th\nice-cap\n").toString();
    db.run("lexicon", "import", "club", list).refused("only 1 word", "--layout", "--word-column");
    db.run("find", "--in-file", list).refused("only 1 word", "--layout", "--word-column");
    db.run("lexicon", "import", "club", list, "--layout", "lines").succeeded();
  }

  @Test
  void combinationsAreExactPastALong() {
    db.withLexicon("long", "super", "aaaaaaaaeeeeeeeeeeeeiiiiiinnnnnnoooooootttttttrrrrrr");
    assertThat(db.sql("select combinations0 from long.words"))
        .containsExactly(
            Stream.of(12870, 2704156, 1716, 1716, 6435, 6435, 1716)
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply)
                .toString());
  }

  @Test
  void theBulkLoadGivesWhatInsertsAndIndexesWould() {
    db.withLexicon(
        "big",
        "spanish",
        Stream.concat(Stream.of("año\tyear"), English.LIST.words().stream().limit(5000))
            .toArray(String[]::new));
    db.run(
            "sql",
            "--write",
            "create table plain as table big.words; create index on plain(alphagram)")
        .succeeded();
    for (String query :
        List.of(
            "select * from %s order by word",
            "select * from %s order by score desc, word",
            "select alphagram from %s order by alphagram",
            "select * from %s where word = 'AÑO' or word = 'abbe' order by word",
            "select word from %s where alphagram between 'ab' and 'ac' order by word")) {
      assertThat(db.sql(query.formatted("big.words")))
          .isNotEmpty()
          .isEqualTo(db.sql(query.formatted("plain")));
    }
  }

  @Test
  void aStudyListHasAlphagramsAndMarks() {
    String list = "AET\tATE\tdined\nAET\tTEA\ta drink\nOZ\tZO#\ta yak";
    db.pipe(list, "lexicon", "import", "marked", "-").succeeded();
    assertThat(db.rows("find -l marked --columns word,definition"))
        .containsExactly("zo,a yak", "ate,dined", "tea,a drink");
  }

  @Test
  void marksComeOffUnlessTheirWordsAreToBeSkipped() {
    String list = "AA\nCH#\nOK+\nZO#\n";
    assertThat(db.pipe(list, "lexicon", "import", "marked", "-").succeeded().err())
        .contains("CH#", "--no-drop-marks");
    assertThat(db.words("find -l marked --sort word")).containsExactly("aa", "ch", "ok", "zo");
    db.pipe(list, "lexicon", "import", "asked", "-", "--drop-marks").succeeded();
    assertThat(db.words("find -l asked")).hasSize(4);
    db.pipe(list, "lexicon", "import", "plain", "-", "--no-drop-marks").succeeded();
    assertThat(db.words("find -l plain")).containsExactly("aa");
  }
}
