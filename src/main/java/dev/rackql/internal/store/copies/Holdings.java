package dev.rackql.internal.store.copies;

/** How much of a user's own a database holds. */
public record Holdings(long cards, long answers, long games) {}
