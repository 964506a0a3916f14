package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.Tables.WORDS;

import java.util.List;
import org.jooq.Field;
import org.jooq.SortField;
import org.jooq.SortOrder;

/** The orders of words: highest, longest or likeliest first, and text from A. */
public enum Sort {
  SCORE,
  WORD,
  LENGTH,
  PROBABILITY,
  ALPHAGRAM;

  List<SortField<?>> fields(Field<Integer> score, boolean reverse) {
    SortOrder up = reverse ? SortOrder.DESC : SortOrder.DEFAULT;
    SortOrder down = reverse ? SortOrder.DEFAULT : SortOrder.DESC;
    SortField<?> word = WORDS.WORD.sort(up);
    return switch (this) {
      case SCORE -> List.of(score.sort(down), word);
      case WORD -> List.of(word);
      case LENGTH -> List.of(WORDS.LENGTH.sort(down), word);
      case PROBABILITY ->
          List.of(WORDS.COMBINATIONS.sort(down), WORDS.PROBABILITY_ORDER.sort(up), word);
      case ALPHAGRAM -> List.of(WORDS.ALPHAGRAM.sort(up), word);
    };
  }
}
