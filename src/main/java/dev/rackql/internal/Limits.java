package dev.rackql.internal;

/** The limits on input, set well above real use. docs/limits.md states each of them. */
public final class Limits {
  public static final int RACK_TILES = 1_000;
  public static final int WORD_TILES = 100;
  public static final int LEXICON_WORDS = 10_000_000;
  public static final int LINE_CHARS = 8_000_000;
  public static final int DEFINITION_CHARS = 30_000;
  public static final int PATTERN_CHARS = 1_000;

  /** A word list, packed or unpacked. */
  public static final int LIST_BYTES = 256 << 20;

  /** A file that is loaded as a table. Its size is limited by {@link #LIST_BYTES}. */
  public static final int TABLE_ROWS = 10_000_000;

  public static final int TABLE_COLUMNS = 1_000;

  /** An SQL script. */
  public static final int SCRIPT_BYTES = 64 << 20;

  /** A tile set, a board, a position or a game. */
  public static final int SMALL_FILE_BYTES = 1 << 20;

  /** One import of games: its files, and their bytes when unpacked. */
  public static final int IMPORT_FILES = 100_000;

  public static final int IMPORT_BYTES = 128 << 20;
  public static final int GAME_EVENTS = 1_000;
  public static final int PLAYER_CHARS = 100;

  public static final int CARDBOX_ROWS = 1_000_000;
  public static final int DECK_CHARS = 60;

  /** A line of a quiz, and what is kept of the words typed for one card. */
  public static final int TYPED_CHARS = 10_000;

  /** A set of letters is the bits of one long, with two to spare. */
  public static final int ALPHABET = 62;

  public static final int BAG_TILES = 1_000;

  /** A search for phrases stops at so many of them, or after so many tries of a word. */
  public static final long PHRASES = 50_000_000;

  public static final long PHRASE_STEPS = 5_000_000_000L;

  private Limits() {}

  public static String within(int chars, String text) {
    if (text.length() > chars) {
      throw BadInputException.of("It is longer than the limit of %s characters.", chars);
    }
    return text;
  }
}
