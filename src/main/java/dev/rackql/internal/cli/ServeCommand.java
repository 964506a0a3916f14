package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.output.QrPicture;
import dev.rackql.internal.store.DamageException;
import dev.rackql.internal.web.Server;
import io.javalin.util.JavalinException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Find, play, review and study in a browser.",
    footer = {"  rackql serve", "  rackql serve --phone", "  rackql serve --port 0 -l csw"})
final class ServeCommand extends Action {
  @Option(names = "--port", paramLabel = "N", description = "The port (7227); 0 picks a free one.")
  int port = 7227;

  @Option(
      names = "--phone",
      description = "Also listen on the local network, and show a QR code for a phone.")
  boolean phone;

  @Override
  public void run(Session session) {
    if (port < 0 || port > 65_535) {
      throw new BadInputException("--port is a number from 0 to 65535.");
    }
    Scope scope = session.scope();
    scope.database().expectManyQueries();
    try {
      scope.read(finder -> finder.table().dawg());
    } catch (DamageException e) {
      session.console.warn("%s The page's Settings can do that too.", FailureException.describe(e));
    }
    try (var server = new Server(scope)) {
      session.streams.print("rackql is at " + server.start(port) + "\n");
      if (phone) {
        showToPhones(server.letPhonesIn(), session);
      }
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

  private static void showToPhones(List<String> addresses, Session session) {
    if (addresses.isEmpty()) {
      session.console.warn("this computer is on no network, so no phone can reach it.");
      return;
    }
    Streams streams = session.streams;
    streams.print("On a phone, scan this code or open " + addresses.get(0) + "\n");
    streams.print(new QrPicture(addresses.get(0)).forTerminal(streams.colour()) + "\n");
    addresses.stream()
        .skip(1)
        .forEach(other -> streams.print("On another of its networks, it is at " + other + "\n"));
    streams.note(
        "This is plain HTTP, so use it only on a network that you trust, such as your home's.");
  }
}
