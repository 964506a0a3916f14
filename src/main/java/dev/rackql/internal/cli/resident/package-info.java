/** The resident, a process that stays to answer short commands. resident.sh is its other half. */
@NullMarked
package dev.rackql.internal.cli.resident;

import org.jspecify.annotations.NullMarked;
