package dev.rackql.internal.web.http;

import dev.rackql.internal.BadInputException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Long requests, by the names that their senders gave them, so that another request can stop one.
 */
public final class Jobs {
  private static final int NAME_CHARS = 100;
  private static final int REMEMBERED = 1000;

  /**
   * A request to stop may arrive before the job does, so names are kept whether or not they are
   * running.
   */
  private final Set<String> stopped = new LinkedHashSet<>();

  private final Map<String, Step> progressOfJobs = new LinkedHashMap<>();
  private boolean closed;

  /**
   * What a job is doing, and how far along that is, from 0 to 1. The share is null if it is not
   * known.
   */
  public record Step(String task, @Nullable Double share) {}

  public synchronized void stop(String job) {
    if (job.length() > NAME_CHARS) {
      throw new BadInputException("A job's name has at most " + NAME_CHARS + " characters.");
    }
    stopped.add(job);
    if (stopped.size() > REMEMBERED) {
      stopped.remove(stopped.iterator().next());
    }
  }

  /** Notes how far along a job is, for another request to ask. */
  synchronized void setProgress(@Nullable String job, Step progress) {
    if (job != null && job.length() <= NAME_CHARS) {
      progressOfJobs.put(job, progress);
    }
    if (progressOfJobs.size() > REMEMBERED) {
      progressOfJobs.remove(progressOfJobs.keySet().iterator().next());
    }
  }

  public synchronized Step progress(String job) {
    return progressOfJobs.getOrDefault(job, new Step("", null));
  }

  public synchronized void stopAll() {
    closed = true;
  }

  public BooleanSupplier isStopped(@Nullable String job) {
    return () -> {
      synchronized (this) {
        return closed || stopped.contains(job);
      }
    };
  }
}
