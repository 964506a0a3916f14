package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The Study view. Each test has a lexicon of its own, as the cards stay. */
class QuizIT extends PageCase {
  @Test
  void aSearchBecomesADeckThatIsStudiedByKeyboardAlone() {
    page.open("?rack=quiz&length=3-&sort=word&lexicon=english");
    page.one("#find-study").sendKeys(Keys.ENTER);
    page.one("#add-deck").sendKeys("<img src=x>\n");
    page.awaitText("#add-status", "Added 1 card to <img src=x>");
    db.run("study add cats --anagram --deck more".split(" ")).succeeded();
    db.run("study add za --kind hooks --deck more".split(" ")).succeeded();
    page.type(Keys.ENTER);
    page.awaitText("#study-today", "0 due 3 new");
    page.type(Keys.ENTER);
    page.awaitText("#asked", "^I Q U Z$");
    // No word waits for the next card to be drawn.
    page.type("quiz\ncats\ntacs cast\n");
    page.awaitText("#quiz-status", "TACS is not a word");
    assertThat(page.text("#found")).isEqualTo("2 of 4 words CATS CAST");
    assertThat(page.text("#result")).contains("IQUZ: good, due in 2 days", "sQUIZ", "examination");
    assertThat(answersIn("english"))
        .as("a miss counts at once")
        .endsWith("acst,again,cats tacs cast");
    page.type("4");
    page.awaitText("#verdict", "IQUZ: easy");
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
    assertThat(page.text("#hardest")).isEqualTo("ACST 1 of 1");
    assertThat(page.text("#forecast")).contains("0 today. 2 after that");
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
  void aLinkOrAFormCannotChangeCards() {
    assertThat(server.get("page/study-add", "deck", "stray").body()).contains("own page");
    assertThat(db.sql("select question from cards where deck = 'stray'")).isEmpty();
  }
}
