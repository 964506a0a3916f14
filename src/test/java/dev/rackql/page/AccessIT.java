package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** axe-core, on each view with something in it. */
class AccessIT extends PageCase {
  /** Only the violations leave the browser, as the passes of every square run to megabytes. */
  private void check() throws Exception {
    if (page.script("return window.axe?.version") == null) {
      page.script(new AxeBuilder().getAxeScriptProvider().getScript());
    }
    String violations =
        """
        return axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
          violations.flatMap(({ nodes }) => nodes.map((node) => `${node.target}: ${node.failureSummary}`)));
        """;
    assertThat((List<?>) page.script(violations)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"light", "dark"})
  void noViewBreaksARule(String theme) throws Exception {
    openGame(3);
    page.script("localStorage.setItem('rackql.theme', arguments[0])", theme);
    page.reload();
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
    page.one(".bar.chosen");
    check();

    page.open("#sql");
    page.click("#run");
    page.one("#sql-rows td");
    check();
  }
}
