package dev.rackql.internal.wordlist;

import com.fasterxml.jackson.core.JsonParser;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Input;
import java.io.IOException;
import java.util.List;

/** Refuses a list of too many entries by counting them, as holding them could fill the heap. */
final class SizeCheck {
  private SizeCheck() {}

  /** Before the bytes are decoded, which takes three times their room. */
  static void lines(Input input) {
    if (input.filledLines() > Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
  }

  /** Each entry takes a letter and something to end it. */
  static boolean mayOverflow(long chars) {
    return chars > 2L * Limits.LEXICON_WORDS;
  }

  static void words(List<String> lines) {
    long words = 0;
    for (String line : lines) {
      for (int i = 0; i < line.length(); i++) {
        if (Character.isLetter(line.charAt(i))
            && (i == 0 || !Character.isLetter(line.charAt(i - 1)))) {
          words++;
        }
      }
    }
    if (words > Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
  }

  static void members(JsonParser json) throws IOException {
    while (json.nextToken() != null) {
      if (json.getParsingContext().getEntryCount() > Limits.LEXICON_WORDS) {
        throw WordList.tooManyWords();
      }
    }
  }
}
