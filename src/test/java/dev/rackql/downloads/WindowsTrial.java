package dev.rackql.downloads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The download for Windows, there or under Wine. */
class WindowsTrial extends DownloadCase {
  @BeforeAll
  static void requireWindowsOrWine() {
    assumeFalse(Unpacked.IS_MAC, "a Mac does not try the Windows download");
    Shared.require(
        Launch.IS_WINDOWS
            || (Files.exists(Unpacked.onPath("wine"))
                && System.getenv("RACKQL_WINDOWS_JDK") != null),
        "this needs Wine, and RACKQL_WINDOWS_JDK");
  }

  @Override
  String ending() {
    return "windows-x64\\.zip";
  }

  @Test
  void theQuotingThatTheManualGivesForCommandPromptWorks() throws IOException {
    rackql.file(
        "typed.bat",
        """
        @echo off
        cd rackql-*
        bin\\rackql find "aeinrz?" --anagram --limit 1 --format words
        bin\\rackql find --regex "^qu" --count --format words
        bin\\rackql sql "select 'a  b' as ""x y"", 1 as \\"z\\" from dual" --format csv
        bin\\rackql find --regex 'qu' --count --format words
        """
            .replace("rackql-*", rackql.folder.getFileName().toString())
            .replace("\n", "\r\n"));
    String shell =
        rackql.isUnderWine ? Unpacked.onPath("wine").toString() : System.getenv("ComSpec");
    List<String> line =
        rackql.isUnderWine
            ? List.of(shell, "cmd", "/c", "typed.bat")
            : List.of(shell, "/c", "typed.bat");
    var outcome = rackql.start(line, "").finish();
    assertThat(outcome.lines()).containsExactly("azurine", "1327", "x y,z", "a  b,1", "0");
    assertThat(outcome.err()).containsOnlyOnce("double quotes");
  }
}
