package dev.rackql;

import dev.rackql.internal.query.Fraction;
import java.math.BigInteger;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An exact chance, as a fraction in lowest terms. Immutable. */
public final class Odds {
  private final Fraction fraction;

  Odds(Map<String, Object> row) {
    this.fraction =
        new Fraction(
            new BigInteger(String.valueOf(row.get("numerator"))),
            new BigInteger(String.valueOf(row.get("denominator"))));
  }

  /** The fraction's top: 0 if the draw is impossible. */
  public BigInteger numerator() {
    return fraction.numerator();
  }

  /** The fraction's bottom. */
  public BigInteger denominator() {
    return fraction.denominator();
  }

  /** From 0 to 1, to 15 digits. */
  public double probability() {
    return fraction.decimal().doubleValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Odds odds && fraction.equals(odds.fraction);
  }

  @Override
  public int hashCode() {
    return fraction.hashCode();
  }

  @Override
  public String toString() {
    return numerator() + "/" + denominator();
  }
}
