package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.app.Startup;
import dev.rackql.internal.app.Watchdog;
import dev.rackql.internal.data.WarmDatabase;
import dev.rackql.internal.words.SqlRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A worker of a {@link Sandbox}: orders on standard input, reports on standard output. */
public final class SandboxMain {
  /** Only rackql is at either end of the pipes, and it sends nothing else. */
  private static final ObjectInputFilter OURS =
      ObjectInputFilter.Config.createFilter("dev.rackql.**;java.lang.*;java.math.*;java.util.*;!*");

  private final BlockingQueue<Object> inbox = new LinkedBlockingQueue<>();
  private final WarmDatabase database = new WarmDatabase();

  private SandboxMain() {}

  /** Asks it to get ready for queries on this database. It has no reply. */
  record WarmUp(String database) implements Serializable {}

  record Order(String database, @Nullable String lexicon, Request<? extends Serializable> task)
      implements Serializable {}

  /** How it ended, by kind. */
  sealed interface Outcome extends Serializable {}

  record Done(Serializable answer, List<Message> warnings) implements Outcome {}

  record Refused(Message why) implements Outcome {}

  record Failed(Message why) implements Outcome {}

  record OutOfMemory() implements Outcome {}

  /**
   * The reply to an order.
   *
   * @param isFit whether the process can take another
   */
  record Report(Outcome outcome, boolean isFit) implements Serializable {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Startup.begin();
    var sandbox = new SandboxMain();
    new Thread(sandbox::listen, "rackql-orders").start();
    try {
      sandbox.serve();
    } finally {
      // A query that H2 could not cancel may still be running.
      Runtime.getRuntime().halt(1);
    }
  }

  /** The server holds standard input open, and the system closes it however the server ends. */
  private void listen() {
    try {
      while (true) {
        inbox.add(read(System.in));
      }
    } catch (IOException | ClassNotFoundException gone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve() throws IOException, InterruptedException {
    while (true) {
      Object message = inbox.take();
      if (message instanceof WarmUp warmUp) {
        SqlRequest.SAMPLES.stream()
            .takeWhile(sql -> inbox.isEmpty())
            .map(sql -> new Tasks.Keep(SqlRequest.readOnly(sql)))
            .forEach(task -> outcome(new Order(warmUp.database(), null, task)));
        database.putDown();
      } else {
        Outcome outcome = outcome((Order) message);
        database.putDown();
        boolean isFit = !(outcome instanceof OutOfMemory) && !Watchdog.hasRunaway();
        write(new Report(outcome, isFit), System.out);
      }
    }
  }

  private Outcome outcome(Order order) {
    List<Message> warnings = new CopyOnWriteArrayList<>();
    Caller caller = Caller.hearing(warnings::add);
    try {
      var scope = new Scope(database.pickUp(Path.of(order.database())), order.lexicon(), caller);
      return new Done(order.task().run(scope), List.copyOf(warnings));
    } catch (BadInputException e) {
      return new Refused(e.message());
    } catch (RuntimeException | OutOfMemoryError e) {
      return FailureException.isOutOfMemory(e)
          ? new OutOfMemory()
          : new Failed(FailureException.describe(e));
    }
  }

  static Object read(InputStream pipe) throws IOException, ClassNotFoundException {
    var in = new ObjectInputStream(pipe);
    in.setObjectInputFilter(OURS);
    return in.readObject();
  }

  static void write(Serializable value, OutputStream pipe) throws IOException {
    var out = new ObjectOutputStream(pipe);
    out.writeObject(value);
    out.flush();
  }
}
