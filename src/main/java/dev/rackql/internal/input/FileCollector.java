package dev.rackql.internal.input;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Collects the small files of one kind, such as game records, from the files, folders, archives and
 * URLs that a user names. A file that cannot be read is noted, and the rest are still collected.
 */
public final class FileCollector {
  private static final Pattern DIGITS = Pattern.compile("\\d{1,12}");

  private final List<String> extensions;
  private final List<String> doubtful;
  private final Predicate<Input> isOfTheKind;
  private final List<Input> files = new ArrayList<>();
  private final List<Message> faults = new ArrayList<>();
  private final List<String> passedOver = new ArrayList<>();
  private long bytes;
  private int seen;

  /**
   * Chooses the files to take from folders and archives: those with one of the {@code extensions},
   * and those with a {@code doubtful} extension whose content passes the test.
   */
  public FileCollector(
      List<String> extensions, List<String> doubtful, Predicate<Input> isOfTheKind) {
    this.extensions = extensions;
    this.doubtful = doubtful;
    this.isOfTheKind = isOfTheKind;
  }

  public List<Input> files() {
    return files;
  }

  /** Why some files could not be read. Each message names its file. */
  public List<Message> faults() {
    return faults;
  }

  public List<String> passedOver() {
    return passedOver;
  }

  /** The error's message, with the file's name in front unless the message has it already. */
  public static Message named(BadInputException fault, String file) {
    return String.valueOf(fault.getMessage()).contains(file)
        ? fault.message()
        : fault.at(file).message();
  }

  public void add(String place) {
    noteFaults(
        place,
        () -> {
          if (!Input.isUrl(place) && Files.isDirectory(Input.path(place))) {
            addFolder(Input.path(place));
          } else {
            addOrUnpack(Input.list(place), 0);
          }
        });
  }

  public void add(Input input) {
    noteFaults(input.name(), () -> addOrUnpack(input, 0));
  }

  /** Takes a file that was found in a folder, or else passes over it. */
  public void addFound(Input input) {
    addIfWanted(input.name(), limit -> input, 0);
  }

  private void noteFaults(String name, Runnable work) {
    try {
      work.run();
    } catch (BadInputException e) {
      faults.add(named(e, name));
    } catch (FailureException e) {
      faults.add(Message.of("%s", String.valueOf(e.getMessage())));
    }
    // An enclosing call catches this error, and then throws it again here.
    if (seen > Limits.IMPORT_FILES || bytes > Limits.IMPORT_BYTES) {
      throw BadInputException.of(
          "That is past the limit of %s files and %s MB at a time. Nothing was read.",
          Limits.IMPORT_FILES, Limits.IMPORT_BYTES >> 20);
    }
  }

  private void addFolder(Path folder) {
    List<Path> inside;
    try (Stream<Path> listed = Files.list(folder)) {
      inside = listed.sorted(Comparator.comparing(path -> sortKey(path.toString()))).toList();
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + folder, e);
    }
    for (Path path : inside) {
      if (Archives.SYSTEM_FILE.matcher(path.toFile().getName()).matches()) {
        continue;
      }
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        noteFaults(path.toString(), () -> addFolder(path));
      } else if (Files.exists(path) && !Files.isRegularFile(path)) {
        // A link to a folder may lead in a circle, and a pipe may never end.
        passedOver.add(path.toString());
      } else {
        addIfWanted(path.toString(), limit -> Input.file(path, limit), 0);
      }
    }
  }

  /** Pads numbers with zeros, so that game2 comes before game10. */
  private static String sortKey(String name) {
    return DIGITS
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(n -> "0".repeat(12 - n.group().length()) + n.group());
  }

  /** A file that was found in a folder or an archive is judged by its extension. */
  private void addIfWanted(String name, IntFunction<Input> reader, int depth) {
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    noteFaults(
        name,
        () -> {
          if (extension.equals("zip") || extension.equals("gz")) {
            addOrUnpack(reader.apply(Limits.IMPORT_BYTES), depth);
          } else if (extensions.contains(extension)) {
            addOrUnpack(reader.apply(Limits.SMALL_FILE_BYTES), depth);
          } else {
            Optional<Input> found =
                doubtful.contains(extension) ? ofTheKind(reader) : Optional.empty();
            found.ifPresentOrElse(input -> addOrUnpack(input, depth), () -> passOver(name));
          }
        });
  }

  private Optional<Input> ofTheKind(IntFunction<Input> reader) {
    try {
      return Optional.of(reader.apply(Limits.SMALL_FILE_BYTES)).filter(isOfTheKind);
    } catch (BadInputException somethingElse) {
      return Optional.empty();
    }
  }

  private void passOver(String name) {
    seen++;
    passedOver.add(name);
  }

  private void addOrUnpack(Input input, int depth) {
    seen++;
    if (Archives.isZip(input)) {
      bytes += depth > 0 ? input.bytes().length : 0;
      Archives.members(input, depth).stream()
          .sorted(Comparator.comparing(member -> sortKey(member.path())))
          .forEach(
              member ->
                  addIfWanted(input.name() + "/" + member.path(), member.reader(), depth + 1));
    } else if (Archives.isGzip(input)) {
      Archives.Member only = Archives.members(input, depth).get(0);
      addOrUnpack(only.reader().apply(Limits.SMALL_FILE_BYTES), depth + 1);
    } else if (input.bytes().length > Limits.SMALL_FILE_BYTES) {
      throw Input.tooLarge(input.name(), Limits.SMALL_FILE_BYTES);
    } else {
      bytes += input.bytes().length;
      files.add(input);
    }
  }
}
