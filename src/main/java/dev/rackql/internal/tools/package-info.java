/** Programs that the build and the launcher run. They are not commands. */
@NullMarked
package dev.rackql.internal.tools;

import org.jspecify.annotations.NullMarked;
