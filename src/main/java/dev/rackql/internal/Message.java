package dev.rackql.internal;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An error, a warning or news, which each front end finishes in its own words. In a template,
 * {@code %s} is the next value, {@code {rack}} is a field of the request, and {@code `study add`}
 * is a command. Advice in square brackets is left out if it names a field or a command that the
 * user's front end does not have.
 */
public final class Message implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern SLOT = Pattern.compile("%s|\\{([a-z-]+)}|`([^`]+)`");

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

  /** The same message, marked as being about a field that its text need not name. */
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

  /** For a command line, the words that name the command, such as {@code lexicon train}. */
  public String commandName() {
    return template.replaceFirst(" [^a-z].*", "");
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
        Object value =
            slot.group(1) != null
                ? wording.of(slot.group(1))
                : slot.group(2) != null
                    ? wording.command(command(slot.group(2), next))
                    : next.next();
        offered &= value != null;
        slot.appendReplacement(part, "");
        part.append(
            value instanceof Message inner
                ? inner.in(wording)
                : requireNonNullElse(value, slot.group().replaceAll("[{}`]", "")));
      }
      boolean isAdvice = i % 2 == 1;
      text.append(offered || !isAdvice ? slot.appendTail(part) : "");
    }
    return text.toString();
  }

  private static Message command(String line, Iterator<?> values) {
    Object[] own = new Object[line.split("%s", -1).length - 1];
    Arrays.setAll(own, i -> values.next());
    return new Message(null, line, own);
  }
}
