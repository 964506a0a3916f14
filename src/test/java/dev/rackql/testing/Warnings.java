package dev.rackql.testing;

import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.Wording;
import java.util.ArrayList;
import java.util.List;

/** Keeps what it is warned of. */
public final class Warnings implements Messages {
  private final List<String> all = new ArrayList<>();

  @Override
  public void warn(Message message) {
    all.add(message.in(Wording.NONE));
  }

  public List<String> all() {
    return all;
  }
}
