/** The user's desktop: its browser, and a window for messages where there is no console. */
@NullMarked
package dev.rackql.internal.desktop;

import org.jspecify.annotations.NullMarked;
