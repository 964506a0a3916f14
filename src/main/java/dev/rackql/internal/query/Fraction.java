package dev.rackql.internal.query;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** An exact chance, in lowest terms. */
public record Fraction(BigInteger numerator, BigInteger denominator) {
  private static final MathContext DIGITS = new MathContext(15);

  public Fraction {
    BigInteger common = numerator.gcd(denominator);
    numerator = numerator.divide(common);
    denominator = denominator.divide(common);
  }

  public BigDecimal decimal() {
    return divide(numerator, denominator);
  }

  /** The N of "1 in N", or null for no chance at all. */
  public @Nullable BigDecimal oneIn() {
    return numerator.signum() == 0 ? null : divide(denominator, numerator);
  }

  private static BigDecimal divide(BigInteger a, BigInteger b) {
    return new BigDecimal(a).divide(new BigDecimal(b), DIGITS).stripTrailingZeros();
  }
}
