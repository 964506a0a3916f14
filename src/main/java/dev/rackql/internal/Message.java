package dev.rackql.internal;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning, which each front end finishes in its own words. In a template, {@code
 * {rack}} is a field of the request, and {@code %s} the next value. Advice in square brackets is
 * left out for users who cannot set the fields that it names.
 */
public final class Message implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern SLOT = Pattern.compile("%s|\\{([a-z-]+)}");

  private final @Nullable String subject;
  private final String template;
  private final List<?> values;

  private Message(@Nullable String subject, String template, Object... values) {
    this.subject = subject;
    this.template = template;
    this.values = Stream.of(values).map(v -> v instanceof Message ? v : v.toString()).toList();
  }

  /** Users' text goes in the values, where nothing is taken for a field. */
  public static Message of(@CompileTimeConstant String template, Object... values) {
    return new Message(null, template, values);
  }

  /** A field whose name is not known until run time. */
  public static Message field(String name) {
    return new Message(null, "{" + name + "}");
  }

  /** The same words, of a field that they need not name. */
  Message about(String field) {
    return new Message(field, "%s", this);
  }

  /** The field that it is about, or else the first that it names. */
  public Optional<String> subject() {
    List<String> named = new ArrayList<>();
    in(
        field -> {
          named.add(field);
          return field;
        });
    return Optional.ofNullable(subject).or(() -> named.stream().findFirst());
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
