package dev.rackql.internal.cli.core;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command, which holds the options that every command takes. */
@Command(
    name = "rackql",
    synopsisSubcommandLabel = "COMMAND",
    description = "A word table that you can query, with your games and study cards beside it.",
    footer = {
      "%nExamples:",
      "  rackql find eobmagl",
      "  rackql sql \"select word from words where q > 0 and u = 0\"",
      "  rackql find --help"
    })
public final class GlobalOptions {
  @Option(
      names = "--db",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "The database file; else RACKQL_DB; else the usual one.")
  public @Nullable String db;

  @Option(
      names = {"-l", "--lexicon"},
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "The lexicon to use in place of the default one.")
  public @Nullable String lexicon;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  public boolean debug;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  public boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  public boolean version;
}
