package dev.rackql.internal.engine.game;

import dev.rackql.internal.Progress;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shares numbered jobs among threads. What a job does must not depend on which thread takes it. */
public final class Workers<W> {
  private final List<W> workers;

  /** Each thread has a worker of its own, which holds its buffers. */
  public Workers(int threads, Supplier<W> worker) {
    workers = Stream.generate(worker).limit(threads).toList();
  }

  public W first() {
    return workers.get(0);
  }

  public List<W> all() {
    return workers;
  }

  /** Returns when every job is done. */
  public void run(int jobs, ObjIntConsumer<W> job) {
    var next = new AtomicInteger();
    Consumer<W> work =
        worker -> {
          try {
            for (int i = next.getAndIncrement(); i < jobs; i = next.getAndIncrement()) {
              job.accept(worker, i);
            }
          } finally {
            // After a failure the others stop too.
            next.set(jobs);
          }
        };
    var helpers =
        workers.stream()
            .limit(jobs)
            .skip(1)
            .map(
                worker ->
                    CompletableFuture.runAsync(() -> work.accept(worker), Workers::startThread))
            .toList();
    work.accept(first());
    helpers.forEach(CompletableFuture::join);
  }

  /** Runs the jobs, shows how many are done, and returns their results in order. */
  public <R> List<R> map(int jobs, Progress progress, String task, BiFunction<W, Integer, R> job) {
    var results = new AtomicReferenceArray<R>(jobs);
    var done = new AtomicInteger();
    run(
        jobs,
        (worker, number) -> {
          results.set(number, job.apply(worker, number));
          progress.update(task, done.incrementAndGet(), jobs);
        });
    return IntStream.range(0, jobs).mapToObj(results::get).toList();
  }

  private static void startThread(Runnable work) {
    var thread = new Thread(work, "rackql-worker");
    thread.setDaemon(true);
    thread.start();
  }

  /** Random numbers for one numbered job, unrelated to those of any other job or seed. */
  public static SplittableRandom random(long seed, long job) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + job).split();
  }
}
