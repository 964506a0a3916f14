package dev.rackql.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What a command printed, and its exit code. */
public record Outcome(int exit, String out, String err) {
  /** The output's lines, of a command that must have succeeded. */
  public List<String> lines() {
    assertThat(exit).as(err).isZero();
    return out.lines().toList();
  }

  public Outcome succeeded() {
    assertThat(exit).as(err).isZero();
    return this;
  }

  /** A short message with these words in it, and nothing on standard output. */
  public void failedWith(int code, String... words) {
    assertThat(err).contains(words).doesNotContain("\tat ", "Exception");
    assertThat(err.lines()).hasSizeBetween(1, 3);
    assertThat(exit).as(err).isEqualTo(code);
    assertThat(out).isEmpty();
  }

  public void refused(String... words) {
    failedWith(2, words);
  }
}
