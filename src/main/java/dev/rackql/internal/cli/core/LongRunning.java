package dev.rackql.internal.cli.core;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a command, or an option, whose work is long enough to pay for the optimising compiler. */
@Retention(RetentionPolicy.RUNTIME)
public @interface LongRunning {}
