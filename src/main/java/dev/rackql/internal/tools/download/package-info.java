/** Builds the downloads, which need no Java. It runs from the finished jar, in a checkout. */
@NullMarked
package dev.rackql.internal.tools.download;

import org.jspecify.annotations.NullMarked;
