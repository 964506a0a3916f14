package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class FindIT extends PageCase {
  private List<String> words() {
    return page.all(".word").stream().map(card -> card.getDomAttribute("data-word")).toList();
  }

  private void openFilters(String group) {
    page.one("#filter-groups")
        .findElement(By.xpath("details/summary[normalize-space()='" + group + "']"))
        .click();
  }

  /** Waits for the words that the command line finds, in its order. */
  private void awaitWordsOf(String options) {
    List<String> found =
        db.run(("find --columns word --format csv " + options).split(" "))
            .succeeded()
            .out()
            .lines()
            .skip(1)
            .toList();
    assertThat(found).isNotEmpty();
    String shown = "return [...document.querySelectorAll('.word')].map((it) => it.dataset.word)";
    page.await(found.toString(), () -> found.equals(page.script(shown)));
  }

  @Test
  void eachPuzzleHasItsOwnBoxesAndLeavesTheOthersAlone() {
    page.open("?rack=zq");
    page.click("#kinds [value=crossword]");
    page.fill("#pattern", "c--e?");
    page.fill("#clue", "desert ");
    awaitWordsOf("--pattern c??e? --definition desert --sort commonness");

    page.click("#kinds [value=bee]");
    page.fill("#centre", "ga");
    page.awaitText("#find-status", "just one centre letter");
    page.fill("#centre", "g");
    page.fill("#others", "alenic");
    awaitWordsOf("--only galenic --includes g --length 4- --sort length --limit 240");
    page.one("[data-word=angelic] .pangram");
    assertThat(page.all("[data-word=elegance] .pangram")).isEmpty();

    resize(390, 720);
    page.tap("#kinds [value=wordle]");
    page.fill("#guesses", "crane col");
    page.awaitText("#guess-rows", "Not used until it has 5 letters");
    List.of(1, 3, 1).forEach(at -> page.tap(".guess :nth-child(" + at + ")"));
    page.fill("#guesses", "crane=g.y.. colas");
    List.of(1, 3, 4, 1).forEach(at -> page.tap(".guess + .guess :nth-child(" + at + ")"));
    page.reload();
    awaitWordsOf("--wordle crane=g.y..,colas=g.yy. --sort commonness");
    assertThat(page.text("#guesses")).isEqualTo("crane colas");
    assertThat(page.isInSight(".word .tiles")).isTrue();
  }

  @Test
  void anAddressOfTheLastReleaseGivesItsWordsAndShowsItsFilters() {
    page.open(
        "?wordle=crane%3Dg.y..&includes=l&only=calmsuk&pattern=*a*&common=on&lexicon=english");
    awaitWordsOf("--wordle crane=g.y.. --includes l --only calmsuk --pattern *a* --common");
    assertThat(page.all(".chip")).hasSize(4);
    page.click(".chip");
    page.awaitCount(".chip", 3);
    assertThat(chromium.getCurrentUrl()).doesNotContain("includes");
    page.open("?rack=dormitory&phrase=on&words=2&with=dirty");
    page.awaitText("#words", "dirty room");
  }

  @Test
  void enterSearchesAgainAndBackClosesAWord() {
    page.open("?rack=qi");
    page.one("[data-word=qi]");
    page.lose("rack");
    page.fill("#rack", "za");
    page.awaitText("#find-status.error", "does not answer");
    page.mend();
    page.type(Keys.ENTER);
    page.click("[data-word=za]");
    page.one("#word");
    chromium.navigate().back();
    page.awaitCount("dialog[open]", 0);
    page.one("[data-word=qi]");
  }

  @Test
  void wordsComeAsTheRackIsTypedAndCanBeExported() throws IOException {
    page.open("");
    page.fill("#rack", "banans?");
    page.awaitText("[data-word=bananas] .tile.blank", "^A$");
    assertThat(page.text("#legend")).contains("blank", "hook");
    openFilters("Length and score");
    page.fill("[name=length]", "7");
    openFilters("Letters");
    page.fill("[name=starts]", "bana");
    page.awaitText("#find-status", "^1 word$");
    page.reload();
    page.awaitText("#find-status", "^1 word$");
    page.doubleClick("#find-export");
    assertThat(awaitDownload("rackql.csv")).content().contains("bananas,7,8,aaabnns");
    page.click("#show-sql");
    page.awaitText("#find-sql", "from english.words");
    assertThat(downloaded()).hasSize(1);
  }

  @Test
  void groupsKeepTheChosenOrderOnTheScreenAndInAnExport() throws IOException {
    page.open("?rack=quartzes%3F&grouped=on");
    page.one("[data-word=quartz]");
    page.choose("#sort", "word");
    page.fill("#rack", "acts");
    page.awaitText("#find-status", "^\\d\\d words$");
    assertThat(words()).startsWith("acts", "cast", "cats", "scat", "act");
    assertThat(page.text("#words h2")).isEqualTo("4 letters");
    page.choose("#find-format", "words");
    page.click("#find-export");
    assertThat(Files.readAllLines(awaitDownload("rackql.txt")))
        .map(word -> word.toLowerCase(Locale.ROOT))
        .isEqualTo(words());
  }

  @Test
  void theBlankIsNeverATileOfTheBoard() {
    page.open("?rack=ca%3F&through=%3F%3F%3Fl");
    page.one("[data-word=call] .tile:nth-child(3).blank");
    page.one("[data-word=call] .tile:nth-child(4).through:not(.blank)");
  }

  @Test
  void aWordShowsItsMeaningHooksAnagramsAndOdds() {
    page.open("?rack=retains&anagram=on");
    page.one("[data-word=nastier]");
    assertThat(page.script("return typeof Chart")).isEqualTo("undefined");
    page.click("[data-word=nastier]");
    page.awaitText("#definition", "comparative of nasty");
    page.awaitText("#anagrams", "retains");
    page.awaitText("#odds-table", "1 in [\\d,]+");
    page.one("#odds-chart .drawn");
    assertThat(page.all("#odds-chart li")).hasSize(14);
    String chart = "const chart = Chart.getChart(document.querySelector('#odds-chart canvas'));";
    assertThat(
            page.script(
                chart + "return ['y', 'x'].map((it) => chart.scales[it].options.title.text)"))
        .isEqualTo(List.of("Tiles drawn", "Draws that spell a word"));
    page.one("#anagrams").findElement(By.xpath("button[.='stainer']")).click();
    page.awaitText("#back-hooks", "^s$");
    page.type(Keys.ESCAPE);
    page.awaitCount("dialog[open]", 0);
  }

  @Test
  void backAndForwardRestoreTheSearch() {
    page.open("");
    page.fill("#rack", "cat");
    page.one("[data-word=at]");
    page.click("[name=anagram]");
    page.awaitCount("[data-word=at]", 0);
    page.choose("#lexicon", "club");
    page.awaitText("[data-word=cat]", "<img src=x> a <b>pet");
    chromium.navigate().back();
    page.awaitText("#lexicon", "english");
    chromium.navigate().back();
    page.one("[data-word=at]");
    assertThat(page.one("[name=anagram]").isSelected()).isFalse();
    chromium.navigate().forward();
    page.awaitCount("[data-word=at]", 0);
    assertThat(page.text("#rack")).isEqualTo("cat");
  }

  @Test
  void theWrongBoxIsMarkedAndTheErrorIsInSight() {
    page.open("?rack=ca3");
    page.awaitText("#find-status.error", "no tile");
    page.one("#rack[aria-invalid]");
    page.open("?where=1/(a-a)>0");
    page.one("[name=where][aria-invalid]");
    page.open("?rack=cat&length=9-2");
    page.awaitText("#find-status.error", "^The 'Length' box: The range 9-2 runs backwards");
    assertThat(List.of("#find-status", "[name=length][aria-invalid]")).allMatch(page::isInSight);
    page.fill("[name=length]", "3");
    page.awaitCount("[aria-invalid]", 0);
    assertThat(page.isInSight(".word")).isTrue();
  }

  @Test
  void aLexiconIsChosenByKeyboardAndKeptAndAnUnknownOneIsNamed() {
    page.open("?lexicon=klingon");
    page.awaitText("#app-status", "There is no lexicon 'klingon', so this is english");
    page.one("#lexicon").sendKeys("f");
    page.awaitText("#app-status", "^$");
    page.type(Keys.DOWN);
    page.awaitText("#lexicon", "spanish");
    assertThat(page.text("#rack")).isEmpty();
    page.open("");
    page.awaitText("#lexicon", "spanish");
  }

  @Test
  void valuesAndOddsFollowALexiconThatIsReplaced() {
    db.withLexicon("turn", "english", "kilo");
    page.open("?lexicon=turn&rack=kilo");
    page.one(".word .tile[data-value='5']");
    page.click(".word");
    page.one("#odds-chart .drawn");
    String before = page.text("#odds-chart");
    page.type(Keys.ESCAPE);
    db.withLexicon("turn", "french", "kilo", "elan");
    page.fill("#rack", "kilos");
    page.one(".word .tile[data-value='10']");
    page.awaitText("#find-status", "^1 word$");
    page.click(".word");
    page.one("#odds-chart .drawn");
    assertThat(page.text("#odds-chart")).isNotEqualTo(before);
  }

  @Test
  void anAnagramThatIsNoWordLeadsToPhrases() {
    page.open("");
    page.click("[name=anagram]");
    page.click("[name=common]");
    page.fill("#rack", "Clint Eastwood");
    page.awaitText("#find-status", "Try Phrase");
    page.click("#kinds [value=phrase]");
    page.awaitText("#find-status", "^The first 240 phrases$");
    page.fill("[name=with]", "west old");
    page.awaitText("#find-status", "^\\d+ phrases?$");
    page.reload();
    page.awaitText("#words", "^3 words action old west");
    page.click("#kinds [value=rack]");
    page.one("[data-word=letdown]");
  }

  @Test
  void stemsAreGroupedAndARandomOrderLastsThroughAReload() {
    page.open("?rack=tisane%3F&anagram=on");
    page.choose("#sort", "blanks");
    page.awaitText("#words h2", "^\\+ A$");
    page.choose("#sort", "random");
    page.awaitCount("#words h2", 0);
    String shuffled = page.text("#words");
    page.reload();
    page.one(".word");
    assertThat(page.text("#words")).isEqualTo(shuffled);
  }

  @Test
  void aSearchTakesItsAnagramsAlongAndAnEmptyOneSaysSo() {
    page.open("?pattern=eatings");
    page.awaitText("#find-status", "^1 word$");
    openFilters("Hooks and anagrams");
    page.click("[name=with-anagrams]");
    page.awaitText("#find-status", "^11 words$");
    page.fill("#rack", "q");
    page.awaitText("#find-status", "No word fits");
    page.awaitText("#chips", "^Fits the pattern: eatings Add every anagram$");
    page.click("#clear-filters");
    assertThat(chromium.getCurrentUrl()).endsWith("?rack=q&lexicon=english");
  }

  @Test
  void withoutItsKeyThePageFindsWordsAndTellsWhereTheKeyIs() {
    page.script("localStorage.clear()");
    page.open("?lexicon=english&key=wrong");
    page.awaitText("#key-status", "page.key");
    page.fill("#rack", "qi");
    page.one("[data-word=qi]");
    page.click("a[href='#study']");
    page.awaitText("#view-study", "needs the server's key");

    page.open("?lexicon=english&key=" + server.key() + "#study");
    page.await("the key in storage", () -> server.key().equals(page.stored("key")));
    assertThat(chromium.getCurrentUrl()).doesNotContain("key");
    page.open("?lexicon=english&key=wrong&rack=qi");
    page.one("[data-word=qi]");
    assertThat(page.text("#key-status")).isEmpty();
    assertThat(page.stored("key")).isEqualTo(server.key());
  }
}
