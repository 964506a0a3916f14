package dev.rackql.internal.web.http;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.rows.Rows;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Files on their way from the page or to it. They travel in pieces, so a file of any size can show
 * its progress and be cancelled, and meanwhile they lie in a temporary folder that only the user
 * can open. Any thread may use it.
 */
public final class Transfers implements AutoCloseable {
  /** A page that is closed cannot say that it is done with a file, so only the latest are kept. */
  private static final int MOST_KEPT = 8;

  private static final int NAME_CHARS = 255;

  /** The oldest first. */
  private final Map<String, Held> files = new LinkedHashMap<>();

  private @Nullable Path folder;

  /** A file, with the name that the user knows it by. That name is never used on the disk. */
  public record Held(String name, Path path) {
    public Input read(int limit) {
      return new Input(name, Input.file(path, limit).bytes());
    }
  }

  /** What the page needs in order to fetch a file. */
  public record Offer(String file, String name, long size) {}

  public void addTo(Routes routes) {
    routes
        .add("page/file-start", this::start)
        .add("page/file-append", this::append)
        .add("page/file-piece", this::piece)
        .add("page/file-drop", this::drop);
  }

  /** Makes room for a file, which does not exist yet. */
  public synchronized Held reserve(String name) {
    try {
      if (folder == null || !Files.isDirectory(folder)) {
        folder = Files.createTempDirectory("rackql-files-");
        folder.toFile().deleteOnExit();
      }
    } catch (IOException e) {
      throw FailureException.of("Cannot use the temporary folder", e);
    }
    if (files.size() == MOST_KEPT) {
      discard(files.keySet().iterator().next());
    }
    var held = new Held(name, folder.resolve(UUID.randomUUID().toString()));
    held.path().toFile().deleteOnExit();
    files.put(id(held), held);
    return held;
  }

  /** Describes a reserved file that has been written. */
  public Offer offer(Held held) {
    return new Offer(id(held), held.name(), held.path().toFile().length());
  }

  /** Writes the rows as a CSV file for the page to fetch. */
  public Offer offer(String name, Rows rows) {
    Held held = reserve(name);
    new OutputFile(held.path(), false).write(rows, Format.CSV);
    return offer(held);
  }

  private static String id(Held held) {
    return String.valueOf(held.path().getFileName());
  }

  public synchronized Held get(String id) {
    Held held = files.get(id);
    if (held == null) {
      throw new BadInputException("The server no longer has that file. Choose it again.");
    }
    return held;
  }

  /** Puts the names that the user knows in the place of the temporary paths in a message. */
  public synchronized String withNames(String message) {
    String text = message;
    for (Held held : files.values()) {
      text = text.replace(held.path().toString(), held.name());
    }
    return text;
  }

  /**
   * A file that is too large is refused before any of it is sent. Only the disk limits a database.
   */
  private Reply start(Params params, Scope unused) {
    String name = Limits.within(NAME_CHARS, params.required("name"));
    long size = params.requiredNumber("size");
    boolean isDatabase = params.flag("database");
    params.finishChange();
    if (size <= 0) {
      throw BadInputException.of("%s is empty.", name);
    }
    if (!isDatabase && size > Limits.LIST_BYTES) {
      throw Input.tooLarge(name, Limits.LIST_BYTES);
    }
    Held held = reserve(name);
    if (size > requireNonNull(held.path().getParent()).toFile().getUsableSpace()) {
      throw BadInputException.of("There is no room for %s in the temporary folder.", name);
    }
    return Reply.json(offer(held));
  }

  /** Writes a piece at its own place, so that it does no harm if a browser sends it twice. */
  private Reply append(Params params, Scope unused) {
    Held held = get(params.required("file"));
    long at = params.requiredNumber("at");
    params.finishChange();
    try (var out = new RandomAccessFile(held.path().toFile(), "rw")) {
      if (at < 0 || at > out.length()) {
        throw BadInputException.of("%s did not arrive whole.", held.name());
      }
      out.seek(at);
      out.write(params.body());
    } catch (IOException e) {
      throw FailureException.of("Cannot keep " + held.name() + " in the temporary folder", e);
    }
    return Reply.json(offer(held));
  }

  private Reply piece(Params params, Scope unused) {
    Held held = get(params.required("file"));
    long at = params.requiredNumber("at");
    params.finish();
    try (InputStream in = Files.newInputStream(held.path())) {
      in.skipNBytes(at);
      return new Reply("application/octet-stream", in.readNBytes(WebLimits.REQUEST_BYTES), null);
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + held.name(), e);
    }
  }

  private Reply drop(Params params, Scope unused) {
    String id = params.required("file");
    params.finishChange();
    discard(id);
    return Reply.json(List.of());
  }

  private synchronized void discard(String id) {
    Optional.ofNullable(files.remove(id)).ifPresent(held -> Disk.discard(held.path()));
  }

  @Override
  public synchronized void close() {
    Optional.ofNullable(folder).ifPresent(Disk::discard);
  }
}
