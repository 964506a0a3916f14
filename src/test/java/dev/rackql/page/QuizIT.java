package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The Study view. Each test has a lexicon of its own, as the cards stay. */
class QuizIT extends PageCase {
  private static final String CLEAR_TURKISH = "study remove -l turkish --all --forget";

  @Test
  void aQuizCanHideTheCountAndShowsTheAnswersWhenTheTimeIsUp() {
    db.withLexicon("timed", "english", "cat", "act", "dog", "god");
    page.store("hide-count", "true", "quiz-timer", "4");
    openQuiz("timed", "--sort word");
    page.type("cat act\n");
    page.awaitText("#found", "^2 so far");
    page.type("\n");
    page.awaitText("#asked", "^D G O$");
    page.type("dog\n");
    page.awaitText("#answers", "GOD.* missed");
    assertThat(answersIn("timed")).containsExactly("act,good,cat act", "dgo,again,dog");
  }

  @Test
  void aSearchBecomesADeckThatIsStudiedByKeyboardAlone() {
    page.open("?rack=quiz&length=3-&sort=word&lexicon=english");
    page.one("#find-study").sendKeys(Keys.ENTER);
    page.awaitText("#add-ok", "Add 1 card");
    page.one("#add-deck").sendKeys("<img src=x>\n");
    page.awaitText("#add-status", "Added 1 card to <img src=x>");
    db.run("study add cats --anagram --deck more".split(" ")).succeeded();
    db.run("study add za --kind hooks --deck more".split(" ")).succeeded();
    page.type(Keys.ENTER);
    page.awaitText("#study-today", "0 due 1 new");
    page.choose("#deck", "");
    page.awaitText("#study-today", "0 due 3 new");
    page.type(Keys.TAB.toString().repeat(6));
    page.type(Keys.ENTER);
    page.awaitText("#asked", "^I Q U Z$");
    // No word waits for the next card to be drawn.
    page.type("quiz\ncats\n");
    page.awaitText("#found", "1 of 4");
    assertThat(page.text("#result")).contains("IQUZ: good, due in 2 days", "sQUIZ", "examination");
    page.type("4");
    page.awaitText("#verdict", "IQUZ: easy");
    page.type("tacs cast\n");
    page.awaitText("#quiz-status", "TACS is not a word");
    assertThat(page.text("#found")).isEqualTo("2 of 4 words CATS CAST");
    assertThat(answersIn("english"))
        .as("a miss counts at once")
        .endsWith("acst,again,cats tacs cast");
    page.type("\n");
    page.awaitText("#answers", "^Wrong: TACS .*ACTS.* missed .*SCAT.* missed .*CAST.* found");
    page.type("\n");
    page.awaitText("#asked", "^\\? Z A \\?$");
    page.type("-sx\n\n");
    page.one("#result.asking");
    page.type("3");
    page.awaitText("#asked", "^A C S T$");
    page.control("z");
    page.awaitText("#asked", "Z A");
    page.type(Keys.ESCAPE);
    page.awaitText("#study-today", "0 due 1 missed 1 new");
    assertThat(page.text("#decks")).contains("<img src=x> 1 0 0 1", "more 2 1 0 0");
    assertThat(page.text("#hardest")).isEqualTo("ACST: 1 of 1 missed");
    assertThat(page.text("#forecast"))
        .startsWith("Today: 0 due now, 1 missed. The next 30 days: 2 cards");
    Path journal = Path.of(db.file().toString().replace(".mv.db", ".journal"));
    page.await("an idle server's fold", () -> !Files.exists(journal));
    assertThat(answersIn("english")).containsExactly("iquz,easy,quiz", "acst,again,cats tacs cast");
  }

  @Test
  void anAnswerWhoseReceiptIsLostIsSentAgainAndCountsOnce() {
    openQuiz("club", "--length 3");
    page.lose("line=");
    page.type("cat act\n");
    page.awaitText("#quiz-status", "does not answer");
    assertThat(page.text("#guess")).isEqualTo("cat act");
    page.script(
        """
        window.fetch = (path, options) => soundFetch(path, options)
          .then((reply) => (path.endsWith("answer") ? Promise.reject(new Error()) : reply));
        """);
    page.type("\n");
    page.awaitText("#answers", "<img src=x> a <b>pet");
    assertThat(answersIn("club")).containsExactly("act,good,cat act");
    page.mend();
    page.type("\n");
    page.awaitText("#asked", "All done. 1 of 1 right");
    assertThat(answersIn("club")).containsExactly("act,good,cat act");
  }

  @Test
  void aSlipIsGradedOnItsOwnCardAndAMissedCardReturnsWithoutItsAnswers() {
    db.after(CLEAR_TURKISH);
    openQuiz("turkish", "--sort word");
    page.type("\n3");
    page.awaitText("#verdict", "Last card, K.R: good|Last card, .KR: good");
    page.type("kr\n");
    page.awaitText("#quiz-status", "KR does not fit");
    page.type("1");
    page.awaitText("#verdict", "same card again");
    assertThat(page.text("#answers")).isEmpty();
    assertThat(db.sql("select grade from answers where lexicon = 'turkish' order by id"))
        .containsExactly("good", "again");

    resize(390, 844);
    page.doubleClick("#quiz-undo");
    page.awaitText("#quiz-left", "^2.new$");
    // As a phone does when its owner asks for large text.
    page.script("document.querySelector('#asked .tiles').style.fontSize = '80px'");
    assertThat(List.of("#asked .tile:first-child", "#asked .tile:last-child"))
        .allMatch(page::isInSight);

    db.after(CLEAR_TURKISH);
  }

  @Test
  void aDeckIsCountedFirstAndThenBrowsedRenamedAndRemoved() {
    db.withLexicon("decks", "english", "at", "za", "qi", "cat", "act", "zax")
        .after("study add at --anagram -l decks --deck old", CLEAR_TURKISH);
    page.store("deck", "old");
    page.open("?length=2-&lexicon=decks");
    page.click("#find-study");
    page.awaitText("#add-status", "5 cards: AXZ, .* New: 4. Left alone: 1 card .* in old");
    page.fill("#add-limit", "2");
    page.awaitText("#add-status", "2 cards: AXZ, IQ. All are new");
    page.click("#add-ok");
    page.click("#add-study");
    page.awaitText("#study-today", "2 new");
    assertThat(page.text("#deck")).isEqualTo("main");

    page.click("#decks button");
    page.awaitText("#deck-cards", "AXZ ZAX new .* IQ QI new");
    page.fill("#deck-tiles", "q");
    page.awaitCount("#deck-cards tbody tr", 1);
    page.fill("#deck-name", "<b>big\n");
    page.awaitText("#decks", "<b>big 2 2");
    assertThat(page.text("#deck")).isEqualTo("<b>big");
    page.click("#decks button");
    page.fill("#deck-name", "OLD\n");
    page.awaitText("#deck-question", "There is a deck old already");
    page.click("#deck-yes");
    page.awaitText("#decks", "old 3 3");
    page.choose("#lexicon", "turkish");
    page.awaitText("#cards-elsewhere", "none in turkish.* Go to 3 cards in decks");
    page.click("#cards-elsewhere [value=decks]");
    page.click("#decks button");
    page.click("#deck-remove");
    page.awaitText("#deck-question", "Remove old, with its 3 cards.* Settings can undo");
    page.click("#deck-yes");
    page.awaitText("#study-status", "Removed old, with its 3 cards");
    page.one("#study-status a[href='#settings']");

    db.after("lexicon delete decks");
  }

  @Test
  void aLinkOrAFormCannotChangeCards() {
    assertThat(server.get("page/study-add", "deck", "stray").body()).contains("own page");
    assertThat(server.get("page/study-rename", "deck", "main", "name", "stray").body())
        .contains("own page");
    assertThat(server.get("page/study-remove", "deck", "main").body()).contains("own page");
    assertThat(db.sql("select question from cards where deck = 'stray'")).isEmpty();
  }
}
