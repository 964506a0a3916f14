package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

class SqlIT extends PageCase {
  private void run(String sql) {
    page.fill("#query", sql);
    page.control(Keys.ENTER);
  }

  @BeforeEach
  void openTheEditor() {
    page.open("#sql");
  }

  @Test
  void aWorkedQuerySetsTheUsersOwnAside() {
    page.fill("#query", "select 'mine'");
    page.one("#queries").findElement(By.xpath("button[.='vowel dumps']")).click();
    page.awaitText("#sql-status", "^1 to 50 of");
    page.click("#next-page");
    page.awaitText("#sql-status", "^51 to");
    page.reload();
    page.click("#own-queries button");
    assertThat(page.text("#query")).isEqualTo("select 'mine'");
  }

  @Test
  void theDownloadHasTheRowsOnTheScreen() throws IOException {
    run("select random_uuid() \"2\", 9007199254740993 \"1\"");
    String shown = page.awaitText("#sql-rows", "^2 1 \\S+ 9007199254740993$");
    page.fill("#query", "select 'other'");
    page.doubleClick("#sql-download");
    assertThat(String.join(" ", Files.readAllLines(awaitDownload("rackql.csv"))))
        .endsWith(shown.replaceFirst("2 1 (\\S+) ", "2,1 $1,"));
    page.awaitText("#sql-download-status", "^Saved rackql.csv.$");
    assertThat(downloaded()).hasSize(1);
  }

  @Test
  void aLongDownloadCanBeCancelledAndOnePastTheLimitIsRefused() throws IOException {
    run("select x from system_range(1, 400000)");
    page.awaitText("#sql-status", "the first 10,000 rows");
    page.click("#sql-download");
    page.one("#sql-download-status.busy");
    page.click("#sql-download-cancel");
    page.awaitText("#sql-download-status", "cancelled");
    page.click("#sql-download");
    page.awaitText("#sql-download-status", "past the limit of 300000 rows");
    assertThat(downloaded()).isEmpty();
  }

  @Test
  void aResultIsChartedAndSaved() throws IOException {
    run("select * from (values (3, 30, 1), (1, null, 2), (2, 20, 4)) v(len, words, hooks)");
    page.click("#chart-kinds [value=line]");
    page.one("#sql-chart .drawn");
    page.click("#chart-values [value='2']");
    page.awaitCount("#sql-chart .drawn li", 6);
    String chart = "const chart = Chart.getChart(document.querySelector('#sql-chart canvas'));";
    String points =
        "chart.data.datasets.flatMap(({ data }) => data.map(({ x, y }) => x + ' ' + y))";
    assertThat(page.script(chart + "return String(" + points + ")"))
        .isEqualTo("1 null,2 20,3 30,1 2,2 4,3 1");
    assertThat(page.one("#sql-chart canvas").getAccessibleName())
        .contains("words, hooks by len", "Left out: 1 point");
    String colour = chart + "return chart.data.datasets[0].borderColor";
    Object before = page.script(colour);
    page.click("#theme");
    assertThat(page.script(colour)).isNotEqualTo(before);
    page.click("#save-chart");
    BufferedImage image = ImageIO.read(awaitDownload("rackql.png").toFile());
    assertThat(image.getRGB(0, 0) >>> 24).as("opacity").isEqualTo(255);
    assertThat(image.getWidth()).isEqualTo(page.one("#sql-chart canvas").getRect().width);
  }

  @Test
  void theRowsFollowTheLexiconAndADraftIsLeftAlone() throws IOException {
    run("select min(word) w from words");
    page.awaitText("#sql-rows", "^w aa$");
    page.fill("#query", "select 'unfinished");
    page.choose("#lexicon", "club");
    page.awaitText("#sql-rows", "^w act$");
    page.click("#sql-download");
    assertThat(awaitDownload("rackql.csv")).content().contains("act");
    assertThat(page.text("#query")).isEqualTo("select 'unfinished");
  }

  @Test
  void eachTabKeepsItsDraftAndAColumnsNameCanBeUndone() {
    page.fill("#query", "select");
    page.click("#schema [open] button");
    assertThat(page.text("#query")).isEqualTo("select word");
    page.control("z");
    assertThat(page.text("#query")).isEqualTo("select");
    String first = chromium.getWindowHandle();
    chromium.switchTo().newWindow(WindowType.TAB);
    try {
      page.open("#sql");
      page.fill("#query", "values 2");
    } finally {
      chromium.close();
      chromium.switchTo().window(first);
    }
    page.reload();
    page.awaitText("#query", "^select$");
    page.fill("#query", "values 1");
    page.awaitText("#own-queries", "^values 2 select$");
  }

  @Test
  void onAPhoneAWorkedQueryComesIntoSightAndItsHeaderStaysThere() {
    resize(390, 720);
    page.script("arguments[0].scrollIntoView()", page.one("#queries"));
    page.tap("#queries button");
    page.awaitText("#sql-status", "rows");
    assertThat(List.of("#query", "#sql-status")).allMatch(page::isInSight);
    page.hover("#sql-rows tbody tr:last-child td");
    assertThat(page.isInSight("#sql-rows th")).isTrue();
  }

  @Test
  void everyOutcomeIsPutInWords() {
    run("set @x=1");
    page.awaitText("#sql-status:not(.error)", "^Done, with no rows");
    run("select * from moves('" + CAT.replace("CAT", "CTA") + " S/')");
    page.awaitText("#sql-status", "^2 rows Warning: on the board but not in english: CTA");
    run("select :stem");
    page.awaitText("#sql-status", "Give one with a comment: -- param stem=VALUE");
    run("select :stem\n-- param stem = retina");
    page.awaitText("#sql-rows", "retina");
    run("select sum(a.a * b.b) from words a, words b");
    page.click("#cancel");
    page.awaitText("#sql-status", "Cancelled");
  }
}
