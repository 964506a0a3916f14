/** The command line. Each command builds a request, runs it and prints the result. */
@NullMarked
package dev.rackql.internal.cli;

import org.jspecify.annotations.NullMarked;
