/** The command lexicon, and those below it. */
@NullMarked
package dev.rackql.internal.cli.lexicon;

import org.jspecify.annotations.NullMarked;
