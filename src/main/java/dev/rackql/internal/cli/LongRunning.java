package dev.rackql.internal.cli;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a command, or an option, whose work is long enough to pay for the optimising compiler. */
@Retention(RetentionPolicy.RUNTIME)
@interface LongRunning {}
