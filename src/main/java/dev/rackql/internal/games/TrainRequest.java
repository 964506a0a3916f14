package dev.rackql.internal.games;

import dev.rackql.internal.engine.notation.Outfitter;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.engine.player.SelfPlay;
import dev.rackql.internal.engine.player.Trainer;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Leave values for a lexicon, learnt by self-play.
 *
 * @param file takes them in place of the database
 */
public record TrainRequest(
    int games, @Nullable String board, Thinking thinking, @Nullable OutputFile file) {
  public static final int USUAL_GAMES = 2000;

  /** Tells the name of the lexicon that it trained. */
  public String run(Scope scope) {
    SelfPlay.checkGames(games);
    String lexicon = scope.read(Finder::name);
    LeaveTable leaves = scope.withLexicon(lexicon).read(this::learn);
    if (file != null) {
      file.write(leaves.pack());
    } else {
      scope.database().write(draft -> draft.saveLeaves(lexicon, leaves.tiles(), leaves.pack()));
    }
    scope.progress().finish();
    return lexicon;
  }

  private LeaveTable learn(Finder finder) {
    // The values are stored with the lexicon, so they are for its tiles on any board.
    Outfitter outfitter =
        new Kit(board, null).outfitter(finder.tiles(), finder.progress()).withTiles(finder.tiles());
    return new Trainer(outfitter.equip(Stated.NOTHING), finder.table().dawg())
        .train(games, thinking.seed(), thinking.threads(), finder.progress());
  }
}
