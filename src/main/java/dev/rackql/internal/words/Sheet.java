package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Caption;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a sheet to print, beside its search.
 *
 * @param title null for one that describes the search
 * @param compact whether it is a cheat sheet, with hooks and no definitions
 * @param club whether it holds {@link ClubLists the usual lists of a club}, which are compact
 */
public record Sheet(@Nullable String title, boolean compact, boolean club) implements Serializable {
  public static final Sheet USUAL = new Sheet(null, false, false);

  public Sheet {
    title = title == null || title.isBlank() ? null : Limits.within(Limits.PATTERN_CHARS, title);
    compact = compact || club;
  }

  /** Refuses what would be ignored, or would leave a list short under a heading that says all. */
  void check(Search search, Format format) {
    if (format != Format.HTML && !equals(USUAL)) {
      String option = club ? "{club}" : compact ? "{compact}" : "{title}";
      throw BadInputException.of(option + " is for a sheet to print, whose format is html.");
    }
    if (club
        && (search.rack() != null
            || search.limit() != Long.MAX_VALUE
            || search.has(Setting.SORT))) {
      throw BadInputException.of(
          "{club} has lists of its own, so it takes filters but no rack, {sort} or {limit}.");
    }
  }

  Caption caption(Search search, String lexicon) {
    String subject = SearchTitle.of(club ? "Words for club players" : "Words", search);
    return new Caption(title, subject, lexicon, compact);
  }
}
