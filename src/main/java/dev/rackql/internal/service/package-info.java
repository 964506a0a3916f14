/** Each use case once, answered as rows. */
@NullMarked
package dev.rackql.internal.service;

import org.jspecify.annotations.NullMarked;
