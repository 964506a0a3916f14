package dev.rackql.internal.store.h2;

import dev.rackql.internal.FailureException;
import org.h2.engine.Constants;

/** Refuses any H2 but the one whose internals this package was written for. */
public final class H2Version {
  private static final String REQUIRED = "2.5.252";

  private H2Version() {}

  /** Call it before any other class of this package, which may not even load with another H2. */
  public static void check() {
    // Unlike the numbers that it is made of, this field is not copied in by the compiler.
    if (!Constants.VERSION.equals(REQUIRED)) {
      throw FailureException.saying(
          "rackql needs H2 %s, but found H2 %s. Set com.h2database:h2 to %s in your build.",
          REQUIRED, Constants.VERSION, REQUIRED);
    }
  }
}
