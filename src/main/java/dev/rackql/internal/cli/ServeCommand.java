package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.LongRunning;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.web.Server;
import io.javalin.util.JavalinException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Find, play, review and study in a browser on this machine.",
    footer = {"  rackql serve", "  rackql serve --port 0 -l csw"})
@LongRunning
final class ServeCommand extends Action {
  @Option(names = "--port", paramLabel = "N", description = "The port (7227); 0 picks a free one.")
  int port = 7227;

  @Override
  public void run(Session session) {
    if (port < 0 || port > 65_535) {
      throw new BadInputException("--port is a number from 0 to 65535.");
    }
    Scope scope = session.scope();
    scope.database().expectManyQueries();
    scope.read(finder -> finder.table().dawg());
    try (var server = new Server(scope)) {
      session.streams.print("rackql is at " + server.start(port) + "\n");
      session.applyJournalAtEnd();
      session.printAdvice();
      session.streams.note("Press Ctrl-C to stop it.");

      server.join();
    } catch (JavalinException e) {
      throw new FailureException(
          "Cannot listen on port %s: %s. Choose another with --port, or --port 0 for any."
              .formatted(port, FailureException.reason(e)),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
