package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.print.PageSize.ISO_A4;
import static org.openqa.selenium.print.PageSize.US_LETTER;

import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PageSize;

/** Sheets on paper, and the page's ways to clean words, sheets and marks. */
class SheetIT extends PageCase {
  /** The sheets and their PDFs stay in target/sheets. */
  static Path export(TestDb from, String name, String options) throws IOException {
    Path sheet = Files.createDirectories(Path.of("target/sheets")).resolve(name + ".html");
    from.run(("export " + sheet + " --force " + options).split(" ")).succeeded();
    return sheet.toAbsolutePath();
  }

  private static List<String> capitals(List<String> words) {
    return words.stream().map(word -> word.toUpperCase(Locale.ROOT)).toList();
  }

  @Test
  void theTwosAndThreesOfEnableFitOnTwoPagesInLegibleType() throws IOException {
    TestDb enable = TestDb.reference("enable1");
    Path sheet = export(enable, "compact", "--length 2-3 --compact");
    for (PageSize paper : List.of(ISO_A4, US_LETTER)) {
      Printed printed = Printed.of(sheet, paper, chromium);
      assertThat(printed.pages()).isEqualTo(2);
      assertThat(printed.capitals())
          .map(Printed.Text::text)
          .containsExactlyInAnyOrderElementsOf(capitals(enable.words("find --length 2-3")));
      // A line of 7-point type is about 7.8 points high.
      assertThat(printed.texts()).allMatch(text -> text.bottom() - text.top() > 7.5);
      assertThat(printed.texts()).map(Printed.Text::text).contains("hls", "abdgopstwxy");
    }
  }

  @Test
  void theClubSheetTakesThreePagesAndBreaksNoWord() throws IOException {
    TestDb enable = TestDb.reference("enable1");
    Printed printed = Printed.of(export(enable, "club", "--club"), US_LETTER, chromium);
    assertThat(printed.pages()).isEqualTo(3);
    assertThat(printed.capitals())
        .map(Printed.Text::text)
        .containsAll(capitals(enable.words("find --includes q --excludes u")))
        .containsAll(capitals(enable.words("find --length 8 --vowels 6")));
  }

  @Test
  void aFullSheetUsesTheWidthAndKeepsEachAnagramGroupOnOnePage() throws IOException {
    String search = "--length 7 --probability 1-400 --sort probability";
    Printed printed = Printed.of(export(db, "full", search), ISO_A4, chromium);
    assertThat(printed.pages()).isBetween(4, 9);
    assertThat(printed.capitals()).anyMatch(word -> word.left() > printed.paperWidth() / 2);
    assertThat(printed.reach(2)).isBetween(0.9, 0.97);
    Map<String, Integer> pageOfGroup = new HashMap<>();
    for (Printed.Text word : printed.capitals()) {
      String letters =
          word.text().chars().filter(c -> c != '·').sorted().boxed().toList().toString();
      assertThat(pageOfGroup.computeIfAbsent(letters, key -> word.page())).isEqualTo(word.page());
    }
    assertThat(pageOfGroup).hasSizeGreaterThan(150);
  }

  @Test
  void findKeepsToCleanWordsMarksNewOnesAndMakesSheets() throws IOException {
    page.open("?lexicon=english");
    page.click("#options [name=clean]");
    page.click("#club-sheet");
    assertThat(awaitDownload("rackql.html"))
        .content()
        .contains("no slur or obscenity</h1>", "Vowel dumps");
    Files.delete(downloads.resolve("rackql.html"));

    page.open("");
    page.fill("#rack", "this");
    page.click("[data-word=hits]");
    assertThat(page.awaitText("#anagrams", "(?i)this")).doesNotContainIgnoringCase("shit");
    page.type(Keys.ESCAPE);
    assertThat(page.all("[data-word=shit]")).isEmpty();

    page.open("?lexicon=english&rack=cat&mark-new=club");
    page.awaitText("[data-word=at]", "(?s)\\+.*model-written");
    assertThat(page.text("[data-word=cat]")).doesNotContain("+");
    page.choose("#find-format", "compact");
    page.fill("#sheet-title", "Class <5>");
    page.click("#find-export");
    assertThat(awaitDownload("rackql.html"))
        .content()
        .containsSubsequence("<h1>Class &lt;5&gt;", "2 letters", ">AT+<", "3 letters", ">CAT<");
    page.click("#find-study");
    page.awaitText("#add-cards", "2 cards");
  }

  @Test
  void aGameCanBeClean() {
    page.open("#play");
    page.awaitText("#opponent", "english");
    page.click("#clean-game");
    page.click("#pass");
    awaitTurns(2);
    page.awaitText("#opponent", "clean words");
    page.reload();
    page.awaitText("#opponent", "clean words");
  }
}
