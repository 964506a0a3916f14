/** The command line: each command parses, calls a service and renders its rows. */
@NullMarked
package dev.rackql.internal.cli;

import org.jspecify.annotations.NullMarked;
