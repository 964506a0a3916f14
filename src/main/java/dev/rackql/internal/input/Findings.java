package dev.rackql.internal.input;

import com.google.errorprone.annotations.CompileTimeConstant;
import dev.rackql.internal.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what reading a file finds out, to be told to the user if the file is accepted. */
public class Findings {
  private final Map<String, Message> detected = new LinkedHashMap<>();
  private final List<Message> warnings = new ArrayList<>();

  /** Notes a fact about the file's form. A fact that is noted twice is told once. */
  public void detected(@CompileTimeConstant String template, Object... values) {
    detected.putIfAbsent(template + List.of(values), Message.of(template, values));
  }

  public void warn(@CompileTimeConstant String template, Object... values) {
    warnings.add(Message.of(template, values));
  }

  /** All that was detected, with semicolons between. */
  public Message form() {
    return detected.values().stream()
        .reduce((all, fact) -> Message.of("%s; %s", all, fact))
        .orElse(Message.of(""));
  }

  public List<Message> warnings() {
    return warnings;
  }
}
