package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.app.Startup;
import dev.rackql.internal.data.Databases;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The process of a {@link Sandbox}: an order on standard input, its outcome on standard output. */
public final class SandboxMain {
  /** Only rackql is at either end of the pipes, and it sends nothing else. */
  private static final ObjectInputFilter OURS =
      ObjectInputFilter.Config.createFilter("dev.rackql.**;java.lang.*;java.math.*;java.util.*;!*");

  private SandboxMain() {}

  record Order(String database, @Nullable String lexicon, Request<? extends Serializable> task)
      implements Serializable {}

  /** How it ended, by kind. */
  sealed interface Outcome extends Serializable {}

  record Done(Serializable answer, List<Message> warnings) implements Outcome {}

  record Refused(Message why) implements Outcome {}

  record Failed(Message why) implements Outcome {}

  record OutOfMemory() implements Outcome {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Startup.begin();
    Startup.loadJooq();
    var order = (Order) read(System.in);
    new Thread(SandboxMain::endWithServer, "rackql-orphan").start();
    try {
      write(outcome(order), System.out);
    } finally {
      // A query that H2 could not cancel may still be running.
      Runtime.getRuntime().halt(0);
    }
  }

  /** The server holds standard input open, and the system closes it however the server ends. */
  private static void endWithServer() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException gone) {
      // A broken pipe also means that the server has ended.
    }
    Runtime.getRuntime().halt(1);
  }

  private static Outcome outcome(Order order) {
    List<Message> warnings = new CopyOnWriteArrayList<>();
    Caller caller = Caller.hearing(warnings::add);
    try {
      var database = Databases.open(Path.of(order.database()), caller).neverCreate();
      Serializable answer = order.task().run(new Scope(database, order.lexicon(), caller));
      return new Done(answer, List.copyOf(warnings));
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
