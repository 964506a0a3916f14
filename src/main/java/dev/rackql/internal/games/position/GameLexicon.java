package dev.rackql.internal.games.position;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which lexicon judges a game. The wrong one would call true words phonies, and teach words that
 * the player may not use.
 *
 * @param own the one that it was played with, which may not be installed; null if that is not
 *     known, and the default one judges
 * @param given the one that the user has put in its place
 */
public record GameLexicon(@Nullable String own, @Nullable String given) {
  /** As a record tells it. An export names a stand-in first, and the game's own lexicon last. */
  public static GameLexicon statedIn(String record, Catalog catalog) {
    List<String> named = Stated.lexiconsIn(record);
    if (named.isEmpty()) {
      return new GameLexicon(null, null);
    }
    String own = named.get(named.size() - 1);
    return new GameLexicon(
        own, named.size() > 1 && catalog.find(own).isEmpty() ? named.get(0) : null);
  }

  /** What an export names, for {@link #statedIn} to read. */
  public List<String> toState(Catalog catalog) {
    if (own == null) {
      return List.of();
    }
    String judge = judge(catalog).map(Lexicon::name).orElse(own);
    return judge.equalsIgnoreCase(own)
        ? List.of(own)
        : isOwnInstalled(catalog) ? List.of(judge) : List.of(judge, own);
  }

  /** Nothing if the game needs one that is not installed. */
  public Optional<Lexicon> judge(Catalog catalog) {
    return own == null
        ? Optional.of(catalog.get(null))
        : Optional.ofNullable(given).flatMap(catalog::find).or(() -> catalog.find(own));
  }

  /** That of the judge, or else of the lexicon that the game needs. */
  public String name(Catalog catalog) {
    return judge(catalog)
        .map(Lexicon::name)
        .orElseGet(() -> requireNonNull(own).toLowerCase(Locale.ROOT));
  }

  /** The lexicon that has to be imported, or given a stand-in, before the game can be judged. */
  public Optional<String> needed(Catalog catalog) {
    return Optional.ofNullable(own).filter(name -> judge(catalog).isEmpty());
  }

  /** Whether the game has an installed lexicon, and does not just follow the default one. */
  public boolean isSettled(Catalog catalog) {
    return own != null && judge(catalog).isPresent();
  }

  public boolean isOwnInstalled(Catalog catalog) {
    return own != null && catalog.find(own).isPresent();
  }

  /** The user's choice. It stands in for the game's own lexicon, or is that if none was known. */
  public GameLexicon with(String chosen) {
    return own == null || own.equalsIgnoreCase(chosen)
        ? new GameLexicon(requireNonNullElse(own, chosen), null)
        : new GameLexicon(own, chosen);
  }

  /** With what another copy of the game knows, where this one knows nothing. */
  public GameLexicon completedBy(GameLexicon other) {
    if (own == null) {
      return other;
    }
    return given == null && own.equalsIgnoreCase(other.own)
        ? new GameLexicon(own, other.given)
        : this;
  }

  /** Whether the players may have had words that this lexicon lacks. */
  public boolean mayDifferFrom(Lexicon judge, GameRecord record, Catalog catalog) {
    boolean corrects = judge.name().equalsIgnoreCase(given) && isOwnInstalled(catalog);
    boolean standsIn = own != null && !judge.name().equalsIgnoreCase(own) && !corrects;
    return standsIn || (judge.isBundled() && Setup.of(record).isEmpty());
  }

  /** Whether a review by that lexicon is due again, however deep it was. */
  public boolean outdates(String judgedWith, Catalog catalog) {
    return isSettled(catalog)
        && !judgedWith.equalsIgnoreCase(name(catalog))
        && !outlasts(judgedWith, catalog);
  }

  /**
   * What the game's own lexicon found is better than any stand-in's review, when that is deleted.
   */
  public boolean outlasts(String judgedWith, Catalog catalog) {
    return judgedWith.equalsIgnoreCase(own) && !isOwnInstalled(catalog);
  }
}
