package dev.rackql.internal.study;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.storage.CurrentCards;
import org.jspecify.annotations.Nullable;

/**
 * Reports on the progress of study, as of the scope's time.
 *
 * @param deck null for every deck
 */
public record StatsRequest(Report report, @Nullable String deck) implements Request<Rows> {

  public enum Report {
    /** The cards that are due, the likeliest forgotten first. */
    DUE,
    /** A row a deck. */
    DECKS,
    /** A row a day. */
    FORECAST,
    /** The cards that have been missed, the hardest first. */
    HARDEST,
    /** How many of the likeliest sevens and eights are known. */
    LIKELIEST
  }

  @Override
  public Rows run(Scope scope) {
    return sink ->
        CurrentCards.read(scope, current -> rows(new StudyStats(current, deck, scope.now())))
            .writeTo(sink);
  }

  private Rows rows(StudyStats stats) {
    return switch (report) {
      case DUE -> stats.due();
      case DECKS -> stats.decks();
      case FORECAST -> stats.forecast();
      case HARDEST -> stats.hardest();
      case LIKELIEST -> stats.likeliest();
    };
  }
}
