package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.selenium.AxeBuilder;
import dev.rackql.testing.Season;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** axe-core, on each view with something in it. */
class AccessIT extends PageCase {
  /** The theme changes only colours, so in the dark only contrast is checked. */
  private void check() throws Exception {
    if (page.script("return window.axe?.version") == null) {
      page.script(new AxeBuilder().getAxeScriptProvider().getScript());
    }
    assertThat(violations("dark", Map.of("runOnly", "color-contrast"))).isEmpty();
    assertThat(violations("light", Map.of())).isEmpty();
  }

  /** Only these leave the browser, as the passes of every square run to megabytes. */
  private List<?> violations(String theme, Map<String, String> options) {
    var scheme = Map.of("name", "prefers-color-scheme", "value", theme);
    chromium.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
    return (List<?>)
        page.script(
            """
            // Rows are alike, so a few stand for all: of a board, the first two and the middle one.
            const exclude = [["tbody tr:nth-child(n+4)"], [".grid-row:nth-child(n+4):not(:nth-child(9))"]];
            // To preload, axe would fetch each imported stylesheet from the wrong folder.
            const options = { ...arguments[0], preload: false, resultTypes: ["violations"] };
            return axe.run({ exclude }, options).then(({ violations }) =>
              violations.flatMap(({ nodes }) => nodes.map((it) => it.target + it.failureSummary)));
            """,
            options);
  }

  @Test
  void noViewBreaksARuleInLightOrDark() throws Exception {
    openGame(3);
    page.click("#pass");
    awaitTurns(2);
    page.click("#hint");
    page.click("#hints tbody tr");
    page.awaitText("#submit", "for");
    check();
    page.click("#exchange");
    page.type("a");
    check();

    openBoard("english");
    openFile(ENDGAME);
    page.one("#step-on").sendKeys(Keys.ENTER, Keys.ENTER);
    page.one("#plays:not([aria-busy=true]) .blank-letter");
    check();

    page.open("?rack=ca%3F&through=%3F%3F%3Fl&grouped=on");
    page.click("#show-sql");
    page.click("#filters summary");
    check();
    page.click(".word");
    page.one("#odds-chart .drawn");
    check();

    page.open("#sql");
    page.click("#run");
    page.one("#sql-rows td");
    check();
    db.pipe(Season.BLUNDERS, "games", "import", "-").succeeded();
    db.run("games", "review", "--static").succeeded();
    page.open("#games");
    page.one("#trends .drawn");
    check();
    page.click("#costliest-rows a");
    page.one("#show-best");
    check();
    db.run("games", "delete", "--all").succeeded();

    openQuiz("french", "--length 4");
    page.type("loki\n\n");
    page.one("#answers .missed");
    check();
    page.type(Keys.ESCAPE);
    page.one("#hardest .drawn");
    check();
    assertThat(answersIn("french")).containsExactly("iklo,again,loki");

    page.open("#settings");
    page.one("#lexicon-rows li");
    page.all("#add-list-file")
        .get(0)
        .sendKeys(file("few.txt", "cat\tpet\nice cream\tsweet\nqi\tforce\n").toString());
    page.one("#list-sample td");
    page.click("#list-guesses summary");
    check();
  }
}
