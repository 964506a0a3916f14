package dev.rackql.internal.input;

import com.google.errorprone.annotations.CompileTimeConstant;

/** Is told what opening a user's file finds out. */
public interface Findings {
  void detected(@CompileTimeConstant String template, Object... values);

  void warn(@CompileTimeConstant String template, Object... values);
}
