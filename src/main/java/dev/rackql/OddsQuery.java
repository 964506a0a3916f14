package dev.rackql;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.OddsRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question about a draw. Immutable: each method returns a new query. */
public final class OddsQuery {
  final OddsRequest request;

  private OddsQuery(
      List<String> words,
      Search search,
      int blanks,
      @Nullable Integer times,
      @Nullable String keep,
      @Nullable String bag) {
    Range lengths = RackqlException.around(() -> search.range(Filter.LENGTH));
    if (lengths.low() != lengths.high() && search.has(Filter.LENGTH)) {
      throw RackqlException.badInput("Odds are for one length at a time.");
    }
    this.request =
        RackqlException.around(
            () ->
                new OddsRequest(
                    words,
                    search.withLimit(Rows.NO_LIMIT),
                    blanks,
                    times,
                    keep,
                    bag,
                    false,
                    OddsRequest.Listing.CHANCES));
  }

  /** Drawing just these letters, which need not be a word, from a full bag with no blank wild. */
  public static OddsQuery word(String letters) {
    return new OddsQuery(List.of(letters), Search.ALL, 0, null, null, null);
  }

  /** Drawing any word that the query keeps, of its length, or of seven tiles if it names none. */
  public static OddsQuery anyOf(WordQuery words) {
    return new OddsQuery(List.of(), words.search, 0, null, null, null);
  }

  private OddsQuery with(
      @Nullable Integer blanks,
      @Nullable Integer times,
      @Nullable String keep,
      @Nullable String bag) {
    return new OddsQuery(
        request.words(), request.search(), requireNonNullElse(blanks, 0), times, keep, bag);
  }

  /** Lets up to this many blanks on the rack be wild. */
  public OddsQuery blanks(int most) {
    return with(most, request.times(), request.keep(), request.bag());
  }

  /** Asks for the same letters in so many racks running, none put back. */
  public OddsQuery times(int racks) {
    return with(request.blanks(), racks, request.keep(), request.bag());
  }

  /** Holds these tiles, and draws the rest. */
  public OddsQuery keep(String tiles) {
    return with(request.blanks(), request.times(), tiles, request.bag());
  }

  /** Draws from these unseen tiles, not from a full bag. */
  public OddsQuery bag(String tiles) {
    return with(request.blanks(), request.times(), request.keep(), tiles);
  }
}
