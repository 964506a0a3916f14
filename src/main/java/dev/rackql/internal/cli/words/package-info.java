/** The commands on words: find, check, odds and export. */
@NullMarked
package dev.rackql.internal.cli.words;

import org.jspecify.annotations.NullMarked;
