package dev.rackql.internal.cli;

import picocli.CommandLine.Command;

/** A command that does something, and the layout of help that all of them share. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    optionListHeading = "%nOptions:%n")
abstract class Action {
  abstract void run(Session session);
}
