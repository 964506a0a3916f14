package dev.rackql.internal.study.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a Zyzzyva cardbox as the file has it.
 *
 * @param cells its numbers, with an empty text for null
 * @param cardbox null if the row can make no card, in which case {@code fault} says why
 */
public record CardboxLine(
    String question, List<String> cells, @Nullable CardboxEntry cardbox, String fault) {}
