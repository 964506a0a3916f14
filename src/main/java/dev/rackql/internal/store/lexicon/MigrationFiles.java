package dev.rackql.internal.store.lexicon;

import dev.rackql.internal.Resources;
import java.io.Reader;
import java.io.StringReader;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.resource.LoadableResource;
import org.jspecify.annotations.Nullable;

/**
 * Gives Flyway one folder of the bundled migrations. It can search a jar by itself, but not the
 * Java runtime that holds them in a download.
 */
public final class MigrationFiles implements ResourceProvider {
  private final String folder;
  private final List<String> names;

  public MigrationFiles(String folder) {
    this.folder = folder;
    this.names = Resources.list("migrations/" + folder);
  }

  @Override
  public @Nullable LoadableResource getResource(String name) {
    return names.contains(name) ? new Script(name) : null;
  }

  @Override
  public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
    return names.stream()
        .filter(name -> name.startsWith(prefix) && Stream.of(suffixes).anyMatch(name::endsWith))
        .<LoadableResource>map(Script::new)
        .toList();
  }

  private final class Script extends LoadableResource {
    private final String name;

    Script(String name) {
      this.name = name;
    }

    @Override
    public Reader read() {
      return new StringReader(Resources.text(getAbsolutePath()));
    }

    @Override
    public String getAbsolutePath() {
      return "migrations/" + folder + "/" + name;
    }

    @Override
    public String getAbsolutePathOnDisk() {
      return getAbsolutePath();
    }

    @Override
    public String getFilename() {
      return name;
    }

    @Override
    public String getRelativePath() {
      return name;
    }
  }
}
