/** The entry points that H2 calls. Users' files hold their names, so they never move. */
@NullMarked
package dev.rackql.sql;

import org.jspecify.annotations.NullMarked;
