/** The use cases on study: cards, the scheduler, the quiz. */
@NullMarked
package dev.rackql.internal.study;

import org.jspecify.annotations.NullMarked;
