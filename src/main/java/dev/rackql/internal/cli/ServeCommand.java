package dev.rackql.internal.cli;

import static java.net.URLEncoder.encode;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.Installation;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.desktop.DefaultBrowser;
import dev.rackql.internal.output.QrPicture;
import dev.rackql.internal.store.DamageException;
import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.web.PageAddress;
import dev.rackql.internal.web.RunningServer;
import dev.rackql.internal.web.Server;
import dev.rackql.internal.web.http.ServerKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Find, play, review and study in a browser.",
    footer = {"  rackql serve --open", "  rackql serve --phone", "  rackql serve --port 0 -l csw"})
final class ServeCommand extends Action {
  private static final int LAST_PORT = 65_535;
  private static final int PORTS_IN_ORDER = 10;

  @Option(names = "--port", paramLabel = "N", description = "The port (7227); 0 picks a free one.")
  int port = 7227;

  @Option(
      names = "--open",
      description =
          "Open the page in your browser. It uses the server that is running, or any free port.")
  boolean open;

  @Option(
      names = "--phone",
      description = "Also listen on the local network, and show a QR code for a phone.")
  boolean phone;

  @Override
  public void run(Session session) {
    if (port < 0 || port > LAST_PORT) {
      throw new BadInputException("--port is a number from 0 to 65535.");
    }
    Scope scope = session.scope();
    DatabaseFiles files = scope.database().files();
    Path cache = session.streams.folders().cache();
    String program = Installation.version() + " at " + Installation.code();
    try (var running = new RunningServer(cache, files.file(), program)) {
      Integer runningPort = running.findPort();
      if (open && runningPort != null) {
        reuse(new PageAddress(runningPort, ServerKey.of(files)), session);
      } else {
        serve(scope, running, session);
      }
    }
  }

  private void reuse(PageAddress address, Session session) {
    session.streams.print("rackql is already at " + address.withKey() + "\n");
    if (phone) {
      session.console.warn("to let phones in to a running server, use the page's Settings.");
    }
    if (!openBrowser(address, session)) {
      session.exitCode = ExitCode.FAILURE;
    }
  }

  private void serve(Scope scope, RunningServer running, Session session) {
    scope.database().expectManyQueries();
    try {
      scope.read(finder -> finder.table().dawg());
    } catch (DamageException e) {
      session.console.warn("%s The page's Settings can do that too.", FailureException.describe(e));
    }
    try (var server = new Server(scope)) {
      PageAddress address = server.start(portsToTry());
      running.announce(address.port());
      session.streams.print("rackql is at " + address.withKey() + "\n");
      if (phone) {
        showToPhones(server.letPhonesIn(), session);
      }
      session.applyJournalAtEnd();
      // After a double click these would need a window, and the page says both itself.
      if (!open || session.streams.errIsTerminal()) {
        session.printAdvice();
        session.streams.note("Press Ctrl-C, or Quit on the page, to stop it.");
      }
      if (open) {
        openBrowser(address, session);
      }
      if (!session.streams.variable("RACKQL_RESIDENT").equals(Optional.of("0"))) {
        server.startWorkerAhead();
      }
      server.awaitQuit();
    } catch (IOException e) {
      throw new FailureException(
          "Cannot listen on port %s: %s. Choose another with --port, or --port 0 for any."
              .formatted(port, FailureException.reason(e)),
          e);
    }
  }

  /**
   * A script relies on the port that it named. A browser does not, but it remembers its choices for
   * each port, so the same few are tried first.
   */
  private List<Integer> portsToTry() {
    IntStream next = IntStream.rangeClosed(port, Math.min(port + PORTS_IN_ORDER, LAST_PORT));
    return open ? IntStream.concat(next, IntStream.of(0)).boxed().toList() : List.of(port);
  }

  private static boolean openBrowser(PageAddress address, Session session) {
    String page = DefaultBrowser.SHOWS_ADDRESS_TO_ALL ? address.withTicket() : address.withKey();
    String lexicon = session.options.lexicon;
    try {
      DefaultBrowser.open(page + (lexicon == null ? "" : "&lexicon=" + encode(lexicon, UTF_8)));
      return true;
    } catch (FailureException e) {
      session.console.warn(
          "%s. Open this address in one: %s", FailureException.describe(e), address.withKey());
      return false;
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
