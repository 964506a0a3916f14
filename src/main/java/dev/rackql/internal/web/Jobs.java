package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Long requests, by the names that their senders gave them, so that another request can stop one.
 */
final class Jobs {
  private static final int REMEMBERED = 1000;

  /** A stop may overtake the request that it is for, so names are kept whether or not they run. */
  private final Set<String> stopped = new LinkedHashSet<>();

  private boolean closed;

  synchronized void stop(String job) {
    if (job.length() > 100) {
      throw new BadInputException("A job's name has at most 100 characters.");
    }
    stopped.add(job);
    if (stopped.size() > REMEMBERED) {
      stopped.remove(stopped.iterator().next());
    }
  }

  synchronized void stopAll() {
    closed = true;
  }

  BooleanSupplier isStopped(@Nullable String job) {
    return () -> {
      synchronized (this) {
        return closed || stopped.contains(job);
      }
    };
  }
}
