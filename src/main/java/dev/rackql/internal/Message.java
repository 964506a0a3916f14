package dev.rackql.internal;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An error or a warning, which each front end finishes in its own words. In a template, {@code
 * {rack}} is a field of the request, and {@code %s} the next value. Advice in square brackets is
 * left out for users who cannot set the fields that it names.
 */
public final class Message implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern SLOT = Pattern.compile("%s|\\{([a-z-]+)}");

  private final String template;
  private final List<?> values;

  private Message(String template, Object... values) {
    this.template = template;
    this.values = Stream.of(values).map(v -> v instanceof Message ? v : v.toString()).toList();
  }

  /** Users' text goes in the values, where nothing is taken for a field. */
  public static Message of(@CompileTimeConstant String template, Object... values) {
    return new Message(template, values);
  }

  /** A field whose name is not known until run time. */
  public static Message field(String name) {
    return new Message("{" + name + "}");
  }

  public String in(Wording wording) {
    Iterator<?> next = values.iterator();
    var text = new StringBuilder();
    String[] parts = template.split("[\\[\\]]", -1);
    for (int i = 0; i < parts.length; i++) {
      var part = new StringBuilder();
      boolean offered = true;
      Matcher slot = SLOT.matcher(parts[i]);
      while (slot.find()) {
        Object value = slot.group(1) == null ? next.next() : wording.of(slot.group(1));
        offered &= value != null;
        slot.appendReplacement(part, "");
        part.append(
            value instanceof Message inner
                ? inner.in(wording)
                : requireNonNullElse(value, slot.group(1)));
      }
      boolean isAdvice = i % 2 == 1;
      text.append(offered || !isAdvice ? slot.appendTail(part) : "");
    }
    return text.toString();
  }
}
