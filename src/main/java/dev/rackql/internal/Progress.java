package dev.rackql.internal;

import com.google.errorprone.annotations.CompileTimeConstant;

/** Where long work reports to. Any thread may call it. */
public interface Progress {
  Progress SILENT = new Progress() {};

  /** The task is {@code done} steps of {@code total} along; a total of 0 means unknown. */
  default void update(String task, long done, long total) {}

  /** The work has ended, well or badly. */
  default void finish() {}

  /** Whether the answer is wanted at once, as it stands. */
  default boolean isStopped() {
    return false;
  }

  /** The answer lacks its end. A caller that can show the rest and say so overrides this. */
  default void cutShort(Message why) {
    throw new BadInputException(why, null);
  }

  /** News of work that nobody asked for, and that went well. */
  default void tell(String news) {}

  /** Something that the user should know and that does not stop the work. */
  default void warn(Message message) {}

  default void warn(@CompileTimeConstant String template, Object... values) {
    warn(Message.of(template, values));
  }
}
