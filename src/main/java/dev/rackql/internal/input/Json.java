package dev.rackql.internal.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rackql.internal.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** JSON as people write it. */
public final class Json {
  public static final JsonFactory LENIENT =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private Json() {}

  /** The parser's complaint in a line. */
  public static RuntimeException invalid(String name, IOException error) {
    if (!(error instanceof JsonProcessingException e)) {
      return new UncheckedIOException(error);
    }
    String place = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
    return new BadInputException(
        "%s%s is no valid JSON: %s."
            .formatted(name, place, e.getOriginalMessage().replaceFirst("(?s)\\s*[(:].*", "")),
        e);
  }
}
