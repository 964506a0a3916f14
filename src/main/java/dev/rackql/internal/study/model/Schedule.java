package dev.rackql.internal.study.model;

/**
 * The row of {@code study_settings}.
 *
 * @param retention the chance of recall at which a card falls due
 */
public record Schedule(double retention, StudyDays days) {}
