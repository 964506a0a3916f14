package dev.rackql.internal;

/** For a caller with no screen: warnings go to the platform's logger, and an interrupt stops it. */
public final class LoggedProgress implements Progress {
  private final Wording wording;
  private final Thread caller = Thread.currentThread();

  public LoggedProgress(Wording wording) {
    this.wording = wording;
  }

  @Override
  public void tell(String news) {
    System.getLogger("dev.rackql").log(System.Logger.Level.INFO, news);
  }

  @Override
  public void warn(Message message) {
    System.getLogger("dev.rackql").log(System.Logger.Level.WARNING, message.in(wording));
  }

  @Override
  public boolean isStopped() {
    return caller.isInterrupted();
  }
}
