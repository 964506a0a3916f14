/** The terminal: the standard streams, prompts and the picture of a board. */
@NullMarked
package dev.rackql.internal.cli.term;

import org.jspecify.annotations.NullMarked;
