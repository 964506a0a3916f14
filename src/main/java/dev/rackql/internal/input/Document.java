package dev.rackql.internal.input;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.input.Archives.Member;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list or a table that a user gave, taken out of its archives. It is text or an xlsx workbook.
 *
 * @param text null for a workbook
 */
public record Document(Input input, @Nullable Decoded text) {
  /** Files that come with a list in a zip, and are not the list. */
  private static final Pattern COMPANION =
      Pattern.compile("(?i)(.*/)?((readme|licen[cs]e|copying)[^/]*|[^/]*\\.(aff|md|pdf))");

  public static Document open(Input source, Hints hints, Findings findings) {
    Input input = source;
    for (int depth = 0; Archives.isGzip(input) || Archives.isZip(input); depth++) {
      List<Member> members = Archives.members(input, depth);
      if (has(members, "xl/workbook.xml")) {
        Archives.checkUnpackedSize(input, Limits.LIST_BYTES);
        return new Document(input, null);
      }
      boolean isGzip = Archives.isGzip(input);
      Member member = isGzip ? members.get(0) : choose(input.name(), members, hints.part());
      findings.detected("%s", isGzip ? "gzip" : "zip, holding " + member.path());
      input = member.reader().apply(Limits.LIST_BYTES);
    }
    Decoded text = Decoded.of(input, hints.encoding());
    boolean isGuess = hints.encoding() == null && text.encoding().equals(Decoded.WESTERN);
    findings.detected(
        "encoding %s%s",
        text.encoding(), isGuess ? Message.of(", by a guess[ that {encoding} overrides]") : "");
    return new Document(input, text);
  }

  private static boolean has(List<Member> members, String path) {
    return members.stream().anyMatch(member -> member.path().equals(path));
  }

  /** The file that is named by {@code part}, or else the only one that may be a list. */
  private static Member choose(String zip, List<Member> members, @Nullable String part) {
    if (has(members, "[Content_Types].xml") || has(members, "mimetype")) {
      throw BadInputException.of("%s is an office document. Save it as text, CSV or xlsx.", zip);
    }
    if (members.isEmpty()) {
      throw BadInputException.of("%s holds no file.", zip);
    }
    Predicate<String> isWanted =
        part != null ? part::equals : COMPANION.asMatchPredicate().negate();
    List<Member> wanted = members.stream().filter(each -> isWanted.test(each.path())).toList();
    if (wanted.size() != 1) {
      throw BadInputException.of(
          "%s holds %s.[ Name the one to read with {part}.]",
          zip, members.stream().limit(10).map(each -> quote(each.path())).collect(joining(", ")));
    }
    return wanted.get(0);
  }
}
