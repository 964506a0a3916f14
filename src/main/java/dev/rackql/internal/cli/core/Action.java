package dev.rackql.internal.cli.core;

import dev.rackql.internal.cli.term.Streams;
import picocli.CommandLine.Command;

/** A command that does something, and the layout of help that all of them share. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    optionListHeading = "%nOptions:%n")
public abstract class Action {
  public abstract void run(Session session);

  /** Whether it only reads, and prints text, so that the resident may run it. */
  public boolean suitsResident(Streams streams) {
    return false;
  }
}
