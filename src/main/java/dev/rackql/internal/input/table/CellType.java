package dev.rackql.internal.input.table;

/** What all the cells of a column are. */
public enum CellType {
  TEXT,
  /** Text to join to the word table. */
  WORD,
  BOOLEAN,
  INTEGER,
  /** Numbers with as many decimals each. */
  FIXED,
  FLOATING
}
