package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.app.Watchdog;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.data.WarmDatabase;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers launchers' calls, one at a time. It holds nothing that matters, so its answer to anything
 * amiss is to end, and the launcher then runs the command the plain way.
 */
public final class Resident {
  private static final int TICKS_A_SECOND = 4;
  private static final long USUAL_IDLE_SECONDS = 600;

  /** A launcher that has claimed its turn, and then says nothing for this long, has been killed. */
  private static final int SILENT_TICKS = 2 * TICKS_A_SECOND;

  private final Room room;
  private final ToIntBiFunction<Session, String[]> commands;
  private final WarmDatabase databases = new WarmDatabase();
  private volatile @Nullable Call call;
  private volatile long idleSeconds = idleSeconds(System.getenv(), USUAL_IDLE_SECONDS);
  private volatile long lastUse = System.nanoTime();
  private final AtomicInteger claimedTicks = new AtomicInteger();
  private Path lastFile;

  private Resident(Room room, Path database, ToIntBiFunction<Session, String[]> commands) {
    this.room = room;
    this.lastFile = database;
    this.commands = commands;
  }

  /** Serves until it ends the process. It returns at once if there is a resident already. */
  public static void live(Path rooms, Path database, ToIntBiFunction<Session, String[]> commands)
      throws IOException, InterruptedException {
    Optional<Room> room = Room.take(rooms);
    if (room.isPresent()) {
      try {
        new Resident(room.get(), database, commands).serve();
      } finally {
        room.get().leave();
      }
    }
  }

  private void serve() throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(room::leave));
    leaveIfAnythingIsLogged();
    var watch = new Thread(this::watch, "rackql-watch");
    watch.start();
    var warmUp = new WarmUp(this::practise);
    warmUp.step(lastFile);
    room.open();
    while (!Watchdog.hasRunaway()) {
      if (warmUp.isDone() || room.calls().available() > 0) {
        answer(Order.read(room.calls()));
      } else {
        warmUp.step(lastFile);
      }
    }
  }

  private void practise(Streams streams, String[] arguments) {
    var visit = new Visit(databases, Path.of("/"), CancellationException::new);
    int unused = commands.applyAsInt(new Session(streams, visit), arguments);
  }

  private void answer(Order order) throws IOException {
    var answered = new Call(room, order);
    call = answered;
    if (!room.isCurrent()) {
      room.leave();
    }
    if (order.fitsThisProcess() && !order.namesUrl()) {
      var visit = new Visit(databases, Path.of(order.folder()).toRealPath(), answered::handBack);
      var session = new Session(answered.streams(), visit);
      answered.finish(commands.applyAsInt(session, order.arguments().toArray(String[]::new)));
      lastFile = session.usedFile().orElse(lastFile);
      idleSeconds = idleSeconds(order.environment(), idleSeconds);
      lastUse = System.nanoTime();
    } else {
      var unused = answered.handBack();
    }
    claimedTicks.set(0);
    call = null;
  }

  private static long idleSeconds(Map<String, String> environment, long otherwise) {
    String given = environment.getOrDefault("RACKQL_RESIDENT", "");
    return given.isEmpty() ? otherwise : Long.parseLong(given);
  }

  /** A library's log would have reached the caller's standard error, had it run the plain way. */
  private void leaveIfAnythingIsLogged() {
    var log =
        new OutputStream() {
          @Override
          public void write(int unused) {
            room.leave();
          }
        };
    System.setErr(new PrintStream(log, true, UTF_8));
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1) / TICKS_A_SECOND);
      Call current = call;
      if (current != null) {
        current.checkOnLauncher();
      }
      if (isShortOfMemory() || (current == null && isOfNoMoreUse())) {
        room.leave();
      }
    }
  }

  private boolean isOfNoMoreUse() {
    return claimedTicks.updateAndGet(ticks -> room.isClaimed() ? ticks + 1 : 0) > SILENT_TICKS
        || TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - lastUse) >= idleSeconds
        || !room.isCurrent();
  }

  /** A query that barely fits this small heap would be far quicker in a process of its own. */
  private static boolean isShortOfMemory() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getName().startsWith("Tenured"))
        .map(MemoryPoolMXBean::getCollectionUsage)
        .anyMatch(left -> left.getUsed() > 0.9 * left.getMax());
  }
}
