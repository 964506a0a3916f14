package dev.rackql.internal.query;

/** The filters, as the command line, the web page and the library all offer them. */
public enum Filter implements FindOption {
  LENGTH("RANGE", "Length in tiles: 7, 5-8, 5- or -8."),
  SCORE("RANGE", "The score shown."),
  VOWELS("RANGE", "Number of vowels; Y is none."),
  UNIQUE_LETTERS("RANGE", "Number of different letters."),
  ANAGRAMS("RANGE", "Number of words with the same tiles, itself included."),
  COMMON("", "Is an everyday word: of commonness 3 or more."),
  COMMONNESS("RANGE", "From 5 for an everyday word to 0 for an obscure one."),
  CLEAN("", "Is no slur or obscenity."),
  PATTERN("P", "Matches whole: ? is a letter, * any run, [aei] and [^aei] classes."),
  NOT_PATTERN("P", "Does not match the pattern."),
  SHAPE("MARKS", "Repeats its letters as the marks do: abba fits deed and noon."),
  WORDLE(
      "GUESS=COLOURS", "Gives a guess its colours, as in crane=g.y..: g green, y yellow, . grey."),
  STARTS("TEXT", "Starts with the text."),
  ENDS("TEXT", "Ends with the text."),
  CONTAINS("TEXT", "Has the text in it."),
  REGEX("R", "Holds a match of the regular expression."),
  INCLUDES("LETTERS", "Has all of the letters; ee needs two."),
  EXCLUDES("LETTERS", "Has none of the letters."),
  ONLY("LETTERS", "Has these letters alone, each any number of times."),
  FRONT_HOOKS("RANGE", "Number of letters that make a word when put before it."),
  BACK_HOOKS("RANGE", "Number of letters that make a word when put after it."),
  TAKES_PREFIX("TEXT", "Is still a word with the text before it."),
  TAKES_SUFFIX("TEXT", "Is still a word with the text after it."),
  NOT_TAKES_PREFIX("TEXT", "Is no word with the text before it."),
  NOT_TAKES_SUFFIX("TEXT", "Is no word with the text after it."),
  PROBABILITY("RANGE", "Probability order among the words of its length."),
  PLAYABILITY("RANGE", "Playability order among the words of its length."),
  IN("LEX", "Is in another lexicon."),
  NOT_IN("LEX", "Is not in another lexicon."),
  IN_FILE("F", "Is in a word list file."),
  NOT_IN_FILE("F", "Is not in a word list file."),
  DEFINITION("TEXT", "Has the text in its definition."),
  WHERE("SQL", "Meets an SQL condition on the table's columns.");

  private final String label;
  private final String help;

  Filter(String label, String help) {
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
    return !label.isEmpty();
  }

  public boolean readsFile() {
    return this == IN_FILE || this == NOT_IN_FILE;
  }

  /** Whether its argument is a regex or SQL, which could run for ever. */
  public boolean isOpenEnded() {
    return this == REGEX || this == WHERE;
  }
}
