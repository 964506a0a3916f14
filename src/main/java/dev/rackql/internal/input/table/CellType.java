package dev.rackql.internal.input.table;

/** What all the cells of a column are. */
public enum CellType {
  TEXT,
  /** Text to join to the word table. */
  WORD,
  BOOLEAN,
  INTEGER,
  /** Numbers that all have the same number of decimals. */
  FIXED,
  FLOATING
}
