package dev.rackql.internal.cli.play;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which board a command plays on. */
final class BoardOption {
  @Option(names = "--board", paramLabel = "B", description = "standard, wwf, super or a file.")
  @Nullable String name;
}
