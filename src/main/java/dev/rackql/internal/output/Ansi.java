package dev.rackql.internal.output;

/** A terminal's styles. */
public enum Ansi {
  BOLD("1"),
  DIM("2"),
  RED("31");

  private final String code;

  Ansi(String code) {
    this.code = code;
  }

  public String on(String text) {
    return "\u001b[" + code + "m" + text + "\u001b[0m";
  }
}
