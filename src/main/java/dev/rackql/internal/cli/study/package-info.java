/** The command study, and those below it. */
@NullMarked
package dev.rackql.internal.cli.study;

import org.jspecify.annotations.NullMarked;
