package dev.rackql.internal.cli.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.BadInputException;
import org.junit.jupiter.api.Test;

class ShellFilesTest {
  @Test
  void quotesGroupWordsAndOtherCharactersStay() {
    var script =
        ShellFiles.parse(
            new ShellFiles.Read(),
            "\"my  file.sql\" --param 'a=b c' --param d=\"it's\" --param e=''");
    assertThat(script.words).containsExactly("my  file.sql");
    assertThat(script.params).containsExactly("a=b c", "d=it's", "e=");

    var file =
        ShellFiles.parse(new ShellFiles.Import(), "--csv C:\\o'er.csv mine --separator \";\"");
    assertThat(file.words).containsExactly("C:\\o'er.csv", "mine");
    assertThat(file.reading.hints().separator()).isEqualTo(';');
  }

  @Test
  void anUnknownOptionDoesNotEndTheShell() {
    assertThatThrownBy(() -> ShellFiles.parse(new ShellFiles.Import(), "a.csv a --sheet b"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--sheet");
  }
}
