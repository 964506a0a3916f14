package dev.rackql.internal.dawg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class DawgTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");

  @Test
  void theGraphIsMinimal() {
    var words =
        WordList.of(
            ENGLISH, List.of("car cars cat cats do dog dogs done ear ears eat eats".split(" ")));
    assertThat(DawgBuilder.build(words.spellings()).size()).isEqualTo(new Dawg.Size(8, 11));
  }

  @Test
  void realListsGiveTheKnownSizes() throws IOException {
    assertThat(DawgBuilder.build(Shared.list("unixdict").spellings()).size())
        .isEqualTo(new Dawg.Size(16_390, 35_227));
    Dawg enable = DawgBuilder.build(Shared.list("enable1").spellings());
    assertThat(enable.size()).isEqualTo(new Dawg.Size(54_166, 122_975));
    assertThat(
            (double) PackedDawg.pack(enable).length
                / Files.size(Shared.data("wordlists/enable1.txt")))
        .isLessThanOrEqualTo(0.224);
  }

  @Property(tries = 200, seed = "1")
  void aPackedGraphHoldsItsWordsInOrder(
      @ForAll @Size(min = 1, max = 60)
          List<@StringLength(min = 1, max = 6) @Chars({'a', 'b', 'c', 'z'}) String> words) {
    WordList list = WordList.of(ENGLISH, words);
    Dawg dawg = PackedDawg.unpack(PackedDawg.pack(DawgBuilder.build(list.spellings())));
    List<String> seen = new ArrayList<>();
    dawg.forEach(
        (word, length, rank) -> {
          assertThat(List.of(rank, dawg.rank(word, 0, length))).containsOnly(seen.size());
          return seen.add(ENGLISH.text(Arrays.copyOf(word, length)));
        });
    assertThat(seen).isEqualTo(words.stream().distinct().sorted().toList());
  }
}
