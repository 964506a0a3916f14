package dev.rackql.internal.query;

/** The options of a search that are not filters: how its rack is used, and its order. */
public enum Setting implements FindOption {
  ANAGRAM("", "Only words that use every tile of the rack."),
  BONUS("", "Add the bonus to words that take a full rack of seven."),
  THROUGH("PATTERN", "Match a pattern whose fixed letters are on the board already."),
  LAX("", "Widen a range of probability over words that are equally likely."),
  WITH_ANAGRAMS("", "Add every anagram of the words that match."),
  MARK_NEW("LEX", "Mark the words that another lexicon lacks."),
  SORT(
      "ORDER",
      "score (the default), word, length, probability, alphagram, commonness, playability,"
          + " frequency, blanks or random; or several, as length,score."),
  SEED("N", "Makes the random order the same each time."),
  REVERSE("", "Reverse the order."),
  PHRASE("", "Find sets of words that use every letter of the rack."),
  WORDS("RANGE", "How many words a phrase has."),
  WITH("WORD", "A word that every phrase has.");

  private final String label;
  private final String help;

  Setting(String label, String help) {
    this.label = label;
    this.help = help;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String help() {
    return help;
  }

  @Override
  public boolean addsUp() {
    return this == WITH;
  }
}
