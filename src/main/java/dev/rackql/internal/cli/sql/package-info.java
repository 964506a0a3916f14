/** The command sql, and its shell. */
@NullMarked
package dev.rackql.internal.cli.sql;

import org.jspecify.annotations.NullMarked;
