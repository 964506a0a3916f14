package dev.rackql.internal.cli.play;

import dev.rackql.internal.engine.notation.Vocabulary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that limit the words of a computer player. */
final class VocabularyOptions {
  @Option(
      names = "--vocabulary",
      paramLabel = "LEXICON",
      description = "The computer knows only this lexicon's words.")
  @Nullable String lexicon;

  @Option(names = "--common", description = "The computer knows only everyday words, all clean.")
  boolean common;

  @Option(names = "--clean", description = "The computer plays no slur or obscenity.")
  boolean clean;

  Vocabulary vocabulary() {
    return new Vocabulary(lexicon, common, clean);
  }
}
