package dev.rackql.internal.study;

/**
 * The row of {@code study_settings}.
 *
 * @param retention the chance of recall at which a card falls due
 */
record Schedule(double retention, StudyDays days) {}
