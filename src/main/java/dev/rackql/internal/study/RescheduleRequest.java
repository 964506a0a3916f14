package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.words.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Works out every card of every lexicon again, from its history.
 *
 * @param retention the chance of recall at which cards fall due from now on, or null to keep it
 */
public record RescheduleRequest(@Nullable Double retention) {
  public RescheduleRequest {
    if (retention != null && !(retention >= 0.7 && retention <= 0.99)) {
      throw BadInputException.of("{retention} is a number from 0.7 to 0.99.");
    }
  }

  /** Tells what it did. */
  public String run(Scope scope) {
    return Ledger.write(
        scope,
        (ledger, words) -> {
          if (retention != null) {
            ledger.tables.setRetention(retention);
          }
          List<Question> all = new ArrayList<>();
          ledger.tables.cards.scan(DSL.noCondition(), (question, card) -> all.add(question));
          ledger.rework(all);
          return "Scheduled %s, for a retention of %s."
              .formatted(Counts.of(all.size(), "card"), ledger.tables.retention());
        });
  }
}
