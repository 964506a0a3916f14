package dev.rackql.internal.cli.core;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.games.fetch.FetchGames;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.review.ReviewTally;
import dev.rackql.internal.games.stored.ImportGames;
import dev.rackql.internal.games.stored.ImportGames.Imported;
import dev.rackql.internal.games.stored.ImportGames.Outcome;
import dev.rackql.internal.games.stored.ReviewGames;
import java.util.ArrayList;
import java.util.List;

/** Puts the reports of an import and of a review into words. */
public final class GameMessages {
  private GameMessages() {}

  public static void tell(ImportGames request, FetchGames.Report fetched, Messages messages) {
    ImportGames.Report report = fetched.imported();
    fetched.failure().ifPresent(why -> messages.tell("%s", why));
    report.faults().forEach(messages::tell);
    List<Imported> added = having(Outcome.NEW, report);
    List<Imported> known = having(Outcome.KNOWN, report);
    List<Imported> replaced = having(Outcome.REPLACED, report);
    switch (added.size()) {
      case 0 ->
          messages.tell(
              "Stored no %s.", replaced.isEmpty() && fetched.had() == 0 ? "game" : "new game");
      case 1 -> messages.tell("Stored 1 game, with the id %s.", added.get(0).id());
      default ->
          messages.tell(
              "Stored %s games, with the ids %s to %s.",
              added.size(), added.get(0).id(), added.get(added.size() - 1).id());
    }
    if (fetched.had() > 0) {
      messages.tell("Fetched before: %s.", Counts.of(fetched.had(), "game"));
    }
    if (fetched.failure().isPresent() && !report.games().isEmpty()) {
      messages.tell("Run the same command again to fetch the rest.");
    }
    list("Stored already", places(known), messages);
    list("Replaced by a fuller or later record", places(replaced), messages);
    if (!known.isEmpty() && !request.spec().equals(EquipmentSpec.USUAL)) {
      messages.tell("A stored game keeps its board and tiles. To change them, delete it first.");
    }
    if (!known.isEmpty() && request.standsIn()) {
      messages.tell("A stored game keeps its lexicon. `games lexicon` changes that.");
    }
    if (!report.keptLexicons().isEmpty()) {
      messages.tell(
          "The records that name %s keep that lexicon. `games lexicon` changes it.",
          Counts.some(List.copyOf(report.keptLexicons())));
    }
    List<String> similar = new ArrayList<>();
    added.forEach(game -> game.similarTo().ifPresent(id -> similar.add(game.id() + " like " + id)));
    list("Some begin like an earlier game, and may be other records of it", similar, messages);
    list("Passed over, as no GCG", request.files().passedOver(), messages);
  }

  private static List<Imported> having(Outcome outcome, ImportGames.Report report) {
    return report.games().stream().filter(game -> game.outcome() == outcome).toList();
  }

  private static List<String> places(List<Imported> games) {
    return games.stream().map(game -> game.source() + " is game " + game.id()).toList();
  }

  private static void list(String heading, List<String> items, Messages messages) {
    if (!items.isEmpty()) {
      messages.tell("%s: %s.", heading, Counts.some(items));
    }
  }

  public static Message of(ReviewGames.Report report) {
    ReviewTally.Totals found = report.found();
    return switch (report.outcome()) {
      case NO_GAMES -> Message.of("No game is stored. Add some with `games import`.");
      case NO_LEXICON -> Message.of("No turn was reviewed.");
      case UP_TO_DATE -> Message.of("Every turn has a review as deep as that already.");
      case STOPPED ->
          Message.of(
              "Stopped after %s of %s, which are saved. The next review goes on from there.",
              found.turns(), Counts.of(report.turns(), "turn"));
      case DONE ->
          Message.of(
              "Reviewed %s of %s: %s, %s. Judged with %s.",
              Counts.of(found.turns(), "turn"),
              Counts.of(report.games(), "game"),
              Counts.of(found.mistakes(), "mistake"),
              Counts.of(found.missedBingos(), "missed bingo"),
              String.join(" and ", found.lexicons()));
    };
  }
}
