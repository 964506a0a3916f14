package dev.rackql.internal.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.BrowseRequest.Listed;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Browsing a deck, renaming it, and counting cards before they are added. */
class DeckTest {
  @TempDir Path folder;
  TestDb db;

  /** The words are QAA, QAB and so on to QEZ, and each has a card of hooks. */
  @BeforeEach
  void addADeck() {
    String[] words =
        IntStream.range(0, 130)
            .mapToObj(i -> "q" + (char) ('a' + i / 26) + (char) ('a' + i % 26))
            .toArray(String[]::new);
    db =
        TestDb.small(folder)
            .withLexicon("english", "english", words)
            .after("study add --kind hooks --sort word");
  }

  private <T> T run(Function<Scope, T> work) {
    try (Database database = db.open()) {
      return work.apply(
          new Scope(database, null, Caller.SILENT).at(OffsetDateTime.parse("2026-01-01T13:00Z")));
    }
  }

  private BrowseRequest.Page browse(String tiles, int page) {
    return run(new BrowseRequest("MAIN", tiles.isEmpty() ? null : tiles, page)::run);
  }

  @Test
  void aDeckIsListedAPageAtATime() {
    assertThat(browse("", 2).cards())
        .hasSize(50)
        .first()
        .extracting(Listed::question)
        .isEqualTo("qby");
    BrowseRequest.Page last = browse("", 99);
    assertThat(List.of(last.page(), last.pages(), last.total(), last.cards().size()))
        .containsExactly(3, 3, 130, 30);
    assertThatThrownBy(() -> browse("", 0)).hasMessageContaining("1 or more");
  }

  @Test
  void tilesNarrowTheListAndEachCardSaysHowItStands() {
    db.after(
        "study add qab --anagram", "study answer qab again --kind hooks --at 2025-01-01T12:00Z");
    assertThat(browse("B?A", 1).cards())
        .containsExactly(
            new Listed(Kind.HOOKS, "qab", List.of(), "now", 0, 1),
            new Listed(Kind.HOOKS, "qba", List.of(), "new", 0, 0),
            new Listed(Kind.ANAGRAMS, "abq", List.of("qab", "qba"), "new", 0, 0));
    db.withLexicon("english", "english", "qab", "ab").after("study add ab --anagram");
    assertThat(browse("ab", 1).cards().get(0).question()).as("the shortest first").isEqualTo("ab");
    assertThat(browse("zzz", 1)).isEqualTo(new BrowseRequest.Page(1, 1, 0, List.of()));
  }

  @Test
  void aWholeDeckCanChangeItsLetterCaseAndAPartCannot() {
    db.after("study move --deck main --to-deck Main", "study move qab --to-deck MAIN");
    assertThat(db.sql("select distinct cast(deck as varchar) from cards")).containsExactly("Main");
  }

  @Test
  void aPreviewTellsWhatAddingWillDoAndAddsNothing() {
    db.after("study remove --starts qa");
    AddRequest request = AddRequest.of(Search.ALL, null, "hooks", "more");
    var expected = new AddRequest.Added("more", 26, 104, List.of("main"));
    AddRequest.Added preview = run(scope -> request.preview(request.questions(scope), scope));
    assertThat(preview).isEqualTo(expected);
    assertThat(run(request::run)).isEqualTo(expected);
  }
}
