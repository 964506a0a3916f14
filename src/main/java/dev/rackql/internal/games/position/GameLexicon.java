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
 * Decides which lexicon judges a game. The wrong one would call valid words phonies, and teach
 * words that the player may not use.
 *
 * @param own the lexicon that the game was played with, which may not be installed; null if it is
 *     not known, in which case the default lexicon judges
 * @param given the lexicon that the user has put in its place
 */
public record GameLexicon(@Nullable String own, @Nullable String given) {
  /** Reads a record's lexicon. An export names a stand-in first, and the game's own one last. */
  public static GameLexicon statedIn(String record, Catalog catalog) {
    List<String> named = Stated.lexiconsIn(record);
    if (named.isEmpty()) {
      return new GameLexicon(null, null);
    }
    String own = named.get(named.size() - 1);
    return new GameLexicon(
        own, named.size() > 1 && catalog.find(own).isEmpty() ? named.get(0) : null);
  }

  /** Returns the lexicons that an export should name, for {@link #statedIn} to read. */
  public List<String> toState(Catalog catalog) {
    if (own == null) {
      return List.of();
    }
    String judge = judge(catalog).map(Lexicon::name).orElse(own);
    return judge.equalsIgnoreCase(own)
        ? List.of(own)
        : isOwnInstalled(catalog) ? List.of(judge) : List.of(judge, own);
  }

  /** Returns the lexicon that judges the game, or nothing if it needs one that is not installed. */
  public Optional<Lexicon> judge(Catalog catalog) {
    return own == null
        ? Optional.of(catalog.get(null))
        : Optional.ofNullable(given).flatMap(catalog::find).or(() -> catalog.find(own));
  }

  /** Returns the name of the lexicon that judges the game, or else of the one that it needs. */
  public String name(Catalog catalog) {
    return judge(catalog)
        .map(Lexicon::name)
        .orElseGet(() -> requireNonNull(own).toLowerCase(Locale.ROOT));
  }

  /** Returns the lexicon that must be imported, or given a stand-in, before a review. */
  public Optional<String> needed(Catalog catalog) {
    return Optional.ofNullable(own).filter(name -> judge(catalog).isEmpty());
  }

  /** Returns whether the game has an installed lexicon, and does not just follow the default. */
  public boolean isSettled(Catalog catalog) {
    return own != null && judge(catalog).isPresent();
  }

  public boolean isOwnInstalled(Catalog catalog) {
    return own != null && catalog.find(own).isPresent();
  }

  /** Applies the user's choice, as a stand-in or, if none was known, as the game's own lexicon. */
  public GameLexicon with(String chosen) {
    return own == null || own.equalsIgnoreCase(chosen)
        ? new GameLexicon(requireNonNullElse(own, chosen), null)
        : new GameLexicon(own, chosen);
  }

  /** Fills in whatever another copy of the game knows and this one does not. */
  public GameLexicon completedBy(GameLexicon other) {
    if (own == null) {
      return other;
    }
    return given == null && own.equalsIgnoreCase(other.own)
        ? new GameLexicon(own, other.given)
        : this;
  }

  /** Returns whether the players may have used words that this lexicon lacks. */
  public boolean mayDifferFrom(Lexicon judge, GameRecord record, Catalog catalog) {
    boolean corrects = judge.name().equalsIgnoreCase(given) && isOwnInstalled(catalog);
    boolean standsIn = own != null && !judge.name().equalsIgnoreCase(own) && !corrects;
    return standsIn || (judge.isBundled() && Setup.of(record).isEmpty());
  }

  /** Returns whether a review by that lexicon has to be made again, however deep it was. */
  public boolean outdates(String judgedWith, Catalog catalog) {
    return isSettled(catalog)
        && !judgedWith.equalsIgnoreCase(name(catalog))
        && !outlasts(judgedWith, catalog);
  }

  /**
   * Returns whether a review was by the game's own lexicon, which has since been deleted. No review
   * by a stand-in replaces it.
   */
  public boolean outlasts(String judgedWith, Catalog catalog) {
    return judgedWith.equalsIgnoreCase(own) && !isOwnInstalled(catalog);
  }
}
