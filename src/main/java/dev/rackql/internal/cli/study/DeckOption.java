package dev.rackql.internal.cli.study;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Keeps a command to one deck. */
final class DeckOption {
  @Option(names = "--deck", paramLabel = "D", description = "Only the cards of this deck.")
  @Nullable String deck;
}
