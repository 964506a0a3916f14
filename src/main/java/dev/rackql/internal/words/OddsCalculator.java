package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.query.DrawOdds;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Fraction;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers a question about a draw from one lexicon's table and tile set. */
final class OddsCalculator {
  private static final int LONGEST_BY_DEFAULT = 15;

  private final Finder finder;
  private final OddsRequest request;
  private final TileSet tiles;
  private final Rack kept;
  private final Rack bag;

  /** What is to be drawn: the words, by their alphagrams. */
  private record Subject(
      String name, int length, boolean valid, Map<Rack, List<String>> families) {}

  private record Chance(Subject subject, int blanks, Fraction odds) {}

  private record Draw(Rack tiles, BigInteger ways, Fraction odds, String words) {}

  OddsCalculator(Finder finder, OddsRequest request) {
    this.finder = finder;
    this.request = request;
    this.tiles = finder.tiles();
    this.kept = rack("keep", requireNonNullElse(request.keep(), ""));
    if (!tiles.bag().contains(kept)) {
      throw BadInputException.of(
          "{keep} has more than the %s tile set does: %s too many.",
          tiles.name(), kept.minus(tiles.bag()).toUpperCase());
    }
    this.bag = request.bag() == null ? tiles.bag().minus(kept) : rack("bag", request.bag());
  }

  private Rack rack(String field, String typed) {
    return BadInputException.reading(field, () -> Rack.parse(tiles, typed));
  }

  private Stream<Subject> subjects() {
    if (request.words().isEmpty()) {
      return lengths().mapToObj(this::anyWord);
    }
    return request.words().stream().map(tiles::spell).map(this::oneWord);
  }

  private Subject oneWord(byte[] word) {
    String text = tiles.text(word);
    boolean valid = finder.table().dawg().contains(word);
    return new Subject(text, word.length, valid, Map.of(Rack.of(tiles, word), List.of(text)));
  }

  private boolean isByLength() {
    Range lengths = request.search().range(Filter.LENGTH);
    return request.byLength()
        || (request.search().has(Filter.LENGTH) && lengths.low() != lengths.high());
  }

  private IntStream lengths() {
    Range asked = request.search().range(Filter.LENGTH);
    if (asked.high() < 1 || asked.low() > Math.min(asked.high(), Limits.WORD_TILES)) {
      throw BadInputException.of(
          "{length} must allow some length from 1 to %s.", Limits.WORD_TILES);
    }
    if (!isByLength()) {
      return IntStream.of(request.search().has(Filter.LENGTH) ? asked.low() : TileSet.RACK_SIZE);
    }
    int low = Math.max(asked.low() == 0 ? Math.min(2, asked.high()) : asked.low(), kept.size());
    int drawable = Math.min(LONGEST_BY_DEFAULT, kept.size() + bag.size() / request.racks());
    return IntStream.rangeClosed(
        low,
        asked.high() == Integer.MAX_VALUE
            ? Math.max(low, drawable)
            : Math.min(asked.high(), Limits.WORD_TILES));
  }

  private Subject anyWord(int length) {
    Map<Rack, List<String>> families = new LinkedHashMap<>();
    for (String word :
        FindRequest.words(
            request.search().with(Filter.LENGTH, String.valueOf(length)).with(Setting.SORT, "word"),
            finder)) {
      families
          .computeIfAbsent(Rack.of(tiles, tiles.spell(word)), alphagram -> new ArrayList<>(1))
          .add(word);
    }
    return new Subject("any " + length + "-letter word", length, true, families);
  }

  private DrawOdds odds(Subject subject) {
    return new DrawOdds(bag, kept, subject.length(), List.copyOf(subject.families().keySet()));
  }

  /** A row for each number of blanks. */
  private Stream<Chance> chances(Subject subject) {
    List<Integer> blanks = request.blankCounts();
    List<Fraction> chances =
        request.racks() > 1
            ? List.of(odds(subject).repeated(request.racks()))
            : odds(subject).chances(Collections.max(blanks));
    return blanks.stream().map(wild -> new Chance(subject, wild, chances.get(wild)));
  }

  /** Numerators and denominators are text, as JSON parsers and spreadsheets would round them. */
  Rows rows() {
    var columns =
        new Columns<Chance>()
            .text("subject", chance -> chance.subject.name)
            .integer("blanks", Chance::blanks)
            .integer("times", chance -> request.racks())
            .text("numerator", chance -> chance.odds.numerator().toString())
            .text("denominator", chance -> chance.odds.denominator().toString())
            .decimal("probability", chance -> chance.odds.decimal())
            .decimal("one_in", chance -> chance.odds.oneIn());
    if (isByLength()) {
      columns = columns.integer("length", chance -> chance.subject.length);
    } else if (!request.words().isEmpty()) {
      columns = columns.bool("valid", chance -> chance.subject.valid);
    }
    return columns.of(subjects().flatMap(this::chances).toList());
  }

  private void addDraws(Subject subject, List<Draw> draws) {
    DrawOdds odds = odds(subject);
    List<List<String>> families = List.copyOf(subject.families().values());
    odds.forEachDraw(
        Collections.max(request.blankCounts()),
        (drawn, ways, spelt, count) -> {
          Stream<String> words =
              Arrays.stream(spelt, 0, count).mapToObj(families::get).flatMap(List::stream);
          var chance = new Fraction(ways, odds.allDraws());
          draws.add(
              new Draw(
                  Rack.ofCounts(tiles, drawn), ways, chance, words.sorted().collect(joining(" "))));
        });
  }

  /** The draws that complete a word, likeliest first. */
  Rows draws() {

    List<Draw> draws = new ArrayList<>();
    subjects().forEach(subject -> addDraws(subject, draws));
    draws.sort(
        Comparator.<Draw>comparingInt(draw -> draw.tiles().size())
            .thenComparing(Draw::ways, Comparator.reverseOrder())
            .thenComparing(draw -> draw.tiles().sorted(), Arrays::compare));
    return new Columns<Draw>()
        .text("draw", draw -> draw.tiles.toString())
        .decimal("ways", Draw::ways)
        .decimal("probability", draw -> draw.odds.decimal())
        .text("words", Draw::words)
        .of(draws);
  }
}
