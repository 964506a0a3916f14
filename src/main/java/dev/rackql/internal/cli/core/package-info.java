/** What all commands share: their session, their common options and their exit codes. */
@NullMarked
package dev.rackql.internal.cli.core;

import org.jspecify.annotations.NullMarked;
