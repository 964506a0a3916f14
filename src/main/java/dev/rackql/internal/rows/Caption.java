package dev.rackql.internal.rows;

import org.jspecify.annotations.Nullable;

/**
 * What rows are about, for a format that is printed and must explain itself.
 *
 * @param title the user's own heading, or null to head it with the subject
 * @param subject the search or the statement that found the rows
 * @param isCompact whether the rows are to take as little paper as they can
 */
public record Caption(@Nullable String title, String subject, String lexicon, boolean isCompact) {}
