package dev.rackql.internal.cli.core;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.rackql.internal.Counts;
import dev.rackql.internal.study.AddPositions;
import dev.rackql.internal.study.AddRequest;
import dev.rackql.internal.study.MoveRequest;
import dev.rackql.internal.study.RemoveRequest;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.study.zyzzyva.ImportCardbox;
import dev.rackql.internal.study.zyzzyva.ImportCardbox.Skipped;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Puts the results of changes to cards into words. */
public final class CardReports {
  private CardReports() {}

  public static String of(AddRequest request, AddRequest.Added added) {
    if (added.cards() + added.existing() == 0) {
      return (request.missed() == null ? "No word matches" : "There is no missed word to use")
          + ", so no card was added.";
    }
    return of(added);
  }

  public static String of(AddPositions.Report report) {
    AddRequest.Added added = report.added();
    var text = new StringJoiner(" ");
    text.add(added.cards() + added.existing() == 0 ? "No card was added." : of(added));
    report.shortfall().ifPresent(text::add);
    return text.toString();
  }

  private static String of(AddRequest.Added added) {
    String text = "Added %s to %s.".formatted(cards(added.cards()), added.deck());
    return added.existing() == 0
        ? text
        : "%s Left alone: %s that you have already, in %s."
            .formatted(text, cards(added.existing()), Counts.some(added.existingDecks()));
  }

  public static String of(MoveRequest request, MoveRequest.Moved moved) {
    if (moved.from().equals(moved.to())) {
      return "Moved %s to %s.".formatted(cards(moved.cards()), request.deck());
    }
    return "Moved %s from %s to %s.".formatted(cards(moved.cards()), moved.from(), moved.to())
        + (moved.merged() == 0
            ? ""
            : " Merged with those that it had: " + cards(moved.merged()) + ".");
  }

  public static String of(RemoveRequest request, RemoveRequest.Removed removed) {
    String answers =
        switch (request.answers()) {
          case FORGET -> ", and the answers.";
          case KEEP -> ". The answers are kept, so adding a card again brings its progress back.";
        };
    return "Removed " + cards(removed.cards()) + (removed.hadAnswers() ? answers : ".");
  }

  public static String of(Schedule schedule) {
    return "a retention of %s. A day starts at %s"
        .formatted(schedule.retention(), LocalTime.of(schedule.days().startHour(), 0));
  }

  public static List<String> of(ImportCardbox.Imported imported) {
    List<String> lines = new ArrayList<>();
    lines.add("Imported %s into %s.".formatted(cards(imported.added()), imported.deck()));
    if (imported.updated() > 0) {
      lines.add(
          "Gave its progress to %s that you had, but had not studied here."
              .formatted(cards(imported.updated())));
    }
    imported.skipped().stream()
        .collect(groupingBy(Skipped::reason, TreeMap::new, mapping(Skipped::question, toList())))
        .forEach(
            (reason, rows) ->
                lines.add(
                    "Skipped %s %s: %s."
                        .formatted(Counts.of(rows.size(), "row"), reason, Counts.some(rows))));
    return lines;
  }

  private static String cards(int count) {
    return Counts.of(count, "card");
  }
}
