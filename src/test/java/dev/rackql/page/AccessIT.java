package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.results.Results;
import com.deque.html.axecore.selenium.AxeBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** axe-core, on each view with something in it. */
class AccessIT extends PageCase {
  private void check() {
    Results results = new AxeBuilder().analyze(chromium);
    assertThat(results.getPasses()).isNotEmpty();
    assertThat(results.getViolations())
        .flatMap(
            rule ->
                rule.getNodes().stream()
                    .map(node -> node.getTarget() + ": " + node.getFailureSummary())
                    .toList())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"light", "dark"})
  void noViewBreaksARule(String theme) {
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
