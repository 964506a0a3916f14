package dev.rackql.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.rows.Rows;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that appears whole or not at all. */
public record OutputFile(Path path, boolean overwrite) {
  /** Refuses at once a file that could not be written, before any work is done for it. */
  public OutputFile {
    Links.refuseDangling(path);
    if (Files.isDirectory(path)) {
      throw new BadInputException(path + " is a folder. Name a file.");
    }
    if (path.toString().endsWith(".mv.db")) {
      throw new BadInputException(path + " is the name of a database. Choose another.");
    }
    if (Replacement.exists(path) && !overwrite && Files.isRegularFile(path)) {
      throw exists(path);
    }
    if (!Files.isDirectory(requireNonNull(path.toAbsolutePath().getParent()))) {
      throw new BadInputException("Cannot write " + path + ": there is no such folder.");
    }
  }

  private static BadInputException exists(Path path) {
    return BadInputException.of("%s exists already.[ Add {force} to overwrite it.]", path);
  }

  public void write(Rows rows, Format format) {
    write(out -> format.write(rows, out, Results.Target.FILE));
  }

  /** Writes in the format that the file's name suggests, if that takes any columns, or as TSV. */
  public void writeReport(Rows rows) {
    write(
        rows,
        Format.ofFile(path)
            .filter(format -> format != Format.WORDS && format.studyColumns().isEmpty())
            .orElse(Format.TSV));
  }

  public void write(String text) {
    write(text.getBytes(UTF_8));
  }

  public void write(byte[] bytes) {
    write(out -> out.write(bytes));
  }

  private interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private void write(Content content) {
    Links.refuseDangling(path);
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        // A pipe or a device cannot be renamed over.
        try (OutputStream out = Files.newOutputStream(path)) {
          content.writeTo(out);
        }
      } else {
        replace(Files.exists(path) ? path.toRealPath() : path, content);
      }
    } catch (FileAlreadyExistsException e) {
      throw exists(path);
    } catch (IOException | UncheckedIOException e) {
      throw FailureException.of("Cannot write " + path, e);
    }
  }

  private void replace(Path target, Content content) throws IOException {
    Path part = target.resolveSibling(".rackql-" + Disk.uniqueEnding() + ".part");
    part.toFile().deleteOnExit();
    try {
      Privacy.createFile(part);
      try (var out = Disk.retrying(() -> new FileOutputStream(part.toFile()))) {
        var buffered = new BufferedOutputStream(out);
        content.writeTo(buffered);
        buffered.flush();
        out.getFD().sync();
      }
      if (overwrite) {
        Privacy.inherit(target, part);
        Replacement.put(part, target);
      } else {
        Disk.retrying(() -> Files.move(part, target));
      }
    } finally {
      Disk.discard(part);
    }
  }
}
