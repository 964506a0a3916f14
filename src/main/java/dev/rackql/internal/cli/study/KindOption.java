package dev.rackql.internal.cli.study;

import dev.rackql.internal.study.model.Kind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Keeps a command to one kind of card. */
final class KindOption {
  @Option(
      names = "--kind",
      paramLabel = "K",
      description = "Only cards of this kind: anagrams, hooks or position.")
  @Nullable String kind;

  @Nullable Kind kind() {
    return kind == null ? null : Kind.parse(kind);
  }
}
