package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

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
  void aLongDownloadCanBeCancelledAndSaysWhenItIsCut() throws IOException {
    run("select x from system_range(1, 400000)");
    page.awaitText("#sql-status", "the first 10,000 rows");
    page.click("#sql-download");
    page.one("#sql-download-status.busy");
    page.click("#sql-download-cancel");
    page.awaitText("#sql-download-status", "cancelled");
    page.click("#sql-download");
    page.awaitText("#sql-download-status", "only the first 300,000 rows");
    assertThat(Files.readAllLines(awaitDownload("rackql.csv"))).hasSize(300_001);
    assertThat(downloaded()).hasSize(1);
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
