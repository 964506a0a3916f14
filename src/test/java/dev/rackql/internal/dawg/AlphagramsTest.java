package dev.rackql.internal.dawg;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.English;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlphagramsTest {
  private static Alphagrams of(List<String> words) {
    return DawgBuilder.build(WordList.of(TileSet.builtIn("english"), words).spellings())
        .alphagrams();
  }

  private static List<String> anagrams(Alphagrams words, String letters) {
    long key = letters.chars().mapToLong(letter -> Alphagrams.key(letter - 'a')).sum();
    List<String> found = new ArrayList<>();
    for (int word = words.first(key); word != Alphagrams.END; word = words.next(word, key)) {
      var text = new StringBuilder();
      for (int at = 0; at < words.length(word); at++) {
        text.append((char) ('a' + words.letter(word, at)));
      }
      found.add(text.toString());
    }
    return found;
  }

  @Test
  void everyAlphagramHasJustItsWords() {
    List<String> bundled = English.LIST.words();
    Alphagrams words = of(bundled);
    var sets =
        bundled.stream()
            .collect(groupingBy(word -> word.chars().sorted().boxed().toList(), toSet()))
            .values();
    assertThat(sets)
        .allMatch(
            set -> {
              List<String> found = anagrams(words, set.iterator().next());
              return found.size() == set.size() && set.containsAll(found);
            });
  }

  @Test
  void aListOfOneLongWordHasNoOther() {
    Alphagrams words = of(List.of("ab".repeat(50)));
    assertThat(anagrams(words, "ba".repeat(50))).containsExactly("ab".repeat(50));
    assertThat(anagrams(words, "ab")).isEmpty();
  }
}
