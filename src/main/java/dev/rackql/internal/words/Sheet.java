package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Rows;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a sheet to print, beside its search.
 *
 * @param title null for one that describes the search
 * @param compact whether it is a cheat sheet, with hooks and no definitions
 * @param club whether it holds {@link ClubLists the usual lists of a club}, which are compact
 * @param subject the search in words, or empty until it is known
 */
public record Sheet(@Nullable String title, boolean compact, boolean club, String subject)
    implements Serializable {
  public static final Sheet USUAL = new Sheet(null, false, false);

  public Sheet {
    title = title == null || title.isBlank() ? null : Limits.within(Limits.PATTERN_CHARS, title);
    compact = compact || club;
  }

  public Sheet(@Nullable String title, boolean compact, boolean club) {
    this(title, compact, club, "");
  }

  /**
   * This sheet, for the search as the user gave it. It refuses what would be ignored, or would
   * leave a list short under a heading that says all.
   */
  Sheet of(Search search, Format format) {
    boolean isSheet = format == Format.HTML && !search.has(Setting.PHRASE);
    if (!isSheet && (compact || title != null)) {
      throw BadInputException.of(
          "%s is for a sheet of words to print, whose format is html.",
          club ? Message.of("{club}") : compact ? Message.of("{compact}") : Message.of("{title}"));
    }
    if (club
        && (search.rack() != null || search.limit() != Rows.NO_LIMIT || search.has(Setting.SORT))) {
      throw BadInputException.of(
          "{club} has lists of its own, so it takes filters but no rack, {sort} or {limit}.");
    }
    String noun = club ? "Words for club players" : "Words";
    return isSheet ? new Sheet(title, compact, club, SearchTitle.of(noun, search)) : this;
  }

  Caption caption(String lexicon) {
    return new Caption(title, subject, lexicon, compact);
  }
}
