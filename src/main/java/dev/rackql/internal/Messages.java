package dev.rackql.internal;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Takes what a user should be told beside the answer itself. Any thread may call it. */
public interface Messages {
  /** Takes a warning, which does not stop the work. */
  void warn(Message warning);

  default void warn(@CompileTimeConstant String template, Object... values) {
    warn(Message.of(template, values));
  }

  /** Takes news of work that the user did not ask for, such as an upgrade. */
  default void tell(Message news) {}

  default void tell(@CompileTimeConstant String template, Object... values) {
    tell(Message.of(template, values));
  }

  /** Says why an answer is incomplete. That is an error, unless the front end can show both. */
  default void cutShort(Message why) {
    throw new BadInputException(why, null);
  }

  /** Passes each warning on only once. A list of positions may cause one a thousand times. */
  default Messages distinct() {
    Set<String> told = ConcurrentHashMap.newKeySet();
    return warning -> {
      if (told.add(warning.in(Wording.NONE))) {
        warn(warning);
      }
    };
  }
}
