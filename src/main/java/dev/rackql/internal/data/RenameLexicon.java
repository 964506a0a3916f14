package dev.rackql.internal.data;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.LexiconMerge;
import dev.rackql.internal.store.lexicon.Lexicon;

/**
 * Gives a lexicon another name, which its cards, games and reviews follow. It makes a copy and
 * deletes the original, so that an undo or a merge meets nothing that it does not know.
 */
public record RenameLexicon(String name, String to) implements Request<Lexicon> {
  @Override
  public Lexicon run(Scope scope) {
    String renamed = Lexicon.checkName(to);
    return scope.write(
        tx -> {
          Lexicon old = tx.catalog().get(name);
          if (old.isBundled()) {
            throw new BadInputException("The bundled list keeps its name.");
          }
          if (tx.catalog().find(renamed).isPresent()) {
            throw BadInputException.of("There is a lexicon %s already.", renamed);
          }
          tx.refuseIfViewsNeed(old);
          LexiconMerge.copy(tx.table(name), renamed, tx);
          if (old.isDefault()) {
            tx.use(renamed);
          }
          tx.handOver(old.name(), renamed);
          tx.delete(name);
          return tx.catalog().get(renamed);
        });
  }
}
