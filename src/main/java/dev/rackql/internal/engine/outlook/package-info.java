/** What a board offers to a rack, and the small network that learns what that is worth. */
@NullMarked
package dev.rackql.internal.engine.outlook;

import org.jspecify.annotations.NullMarked;
