package dev.rackql.internal.games.position;

import dev.rackql.internal.Message;
import dev.rackql.internal.Progress;
import dev.rackql.internal.Wording;
import java.util.HashSet;
import java.util.Set;

/**
 * Passes each warning on the first time only: a list of positions may state one thing a thousand
 * times.
 */
final class Once implements Progress {
  private final Progress listener;
  private final Set<String> told = new HashSet<>();

  Once(Progress listener) {
    this.listener = listener;
  }

  @Override
  public void warn(Message message) {
    if (told.add(message.in(Wording.NONE))) {
      listener.warn(message);
    }
  }
}
