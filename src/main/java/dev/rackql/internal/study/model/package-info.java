/** Cards, answers and the scheduler. Nothing here reads or writes the tables of cards. */
@NullMarked
package dev.rackql.internal.study.model;

import org.jspecify.annotations.NullMarked;
