package dev.rackql.internal.input;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/** Takes what a user gave out of gzip and zip files, and never unpacks past the size limit. */
public final class Archives {
  private static final int DEEPEST = 3;
  private static final Pattern NO_LIST =
      Pattern.compile(
          "(?i)(.*/)?(__MACOSX/.*|\\.[^/]*|(readme|licen[cs]e|copying)[^/]*|[^/]*\\.(aff|md|pdf))");

  private Archives() {}

  /** The list inside, or the input itself if it is not packed. A workbook stays whole. */
  public static Input unpack(Input packed, @Nullable String part, Findings findings) {
    Input input = packed;
    try {
      for (int depth = 0; depth <= DEEPEST; depth++) {
        if (isGzip(input)) {
          findings.detected("gzip");
          input = gunzip(input, Limits.LIST_BYTES);
        } else if (isZip(input)) {
          try (ZipFile zip = open(input)) {
            if (zip.getEntry("xl/workbook.xml") != null) {
              checkUnpackedSize(input, zip);
              return input;
            }
            input = member(input, zip, part, findings);
          }
        } else {
          return input;
        }
      }
    } catch (IOException e) {
      throw damaged(packed.name(), e);
    }
    throw new BadInputException(packed.name() + " is packed more than " + DEEPEST + " times over.");
  }

  private static BadInputException damaged(String name, IOException cause) {
    return new BadInputException(
        name + " is damaged or cut off: " + FailureException.reason(cause) + ".", cause);
  }

  static boolean isGzip(Input input) {
    return input.startsWith(0x1f, 0x8b);
  }

  static Input gunzip(Input input, int limit) {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(input.bytes()))) {
      return Input.stream(input.name().replaceFirst("(?i)\\.gz$", ""), in, limit);
    } catch (IOException e) {
      throw damaged(input.name(), e);
    }
  }

  private static ZipFile open(Input input) throws IOException {
    return ZipFile.builder()
        .setSeekableByteChannel(new SeekableInMemoryByteChannel(input.bytes()))
        .get();
  }

  /** Shows the visitor each file's name, with what reads it up to a limit. */
  static void forEachMember(
      Input input, Comparator<String> order, BiConsumer<String, IntFunction<Input>> visitor) {
    try (ZipFile zip = open(input)) {
      Collections.list(zip.getEntries()).stream()
          .filter(entry -> !entry.isDirectory())
          .sorted(Comparator.comparing(ZipArchiveEntry::getName, order))
          .forEach(
              entry ->
                  visitor.accept(
                      entry.getName(),
                      limit -> {
                        String name = input.name() + "/" + entry.getName();
                        try {
                          return read(zip, entry, name, limit);
                        } catch (IOException e) {
                          throw damaged(name, e);
                        }
                      }));
    } catch (IOException e) {
      throw damaged(input.name(), e);
    }
  }

  public static boolean isZip(Input input) {
    return input.startsWith('P', 'K', 3, 4) || input.startsWith('P', 'K', 5, 6);
  }

  private static Input member(Input input, ZipFile zip, @Nullable String part, Findings findings)
      throws IOException {
    if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
      throw new BadInputException(
          input.name() + " is an office document. Save it as text, CSV or xlsx.");
    }
    List<String> files =
        Collections.list(zip.getEntries()).stream()
            .filter(entry -> !entry.isDirectory())
            .map(ZipArchiveEntry::getName)
            .toList();
    List<String> lists =
        files.stream()
            .filter(name -> part == null ? !NO_LIST.matcher(name).matches() : name.equals(part))
            .toList();
    if (files.isEmpty()) {
      throw BadInputException.of("%s holds no file.", input.name());
    }
    if (lists.size() != 1) {
      throw BadInputException.of(
          "%s holds %s.[ Name the one to read with {part}.]",
          input.name(),
          files.stream().limit(10).map(BadInputException::quote).collect(joining(", ")));
    }
    ZipArchiveEntry entry = zip.getEntry(lists.get(0));
    if (entry.getSize() > Limits.LIST_BYTES) {
      throw Input.tooLarge(input.name() + ", unpacked,", Limits.LIST_BYTES);
    }
    findings.detected("zip, holding %s", entry.getName());
    return read(zip, entry, entry.getName(), Limits.LIST_BYTES);
  }

  private static Input read(ZipFile zip, ZipArchiveEntry entry, String name, int limit)
      throws IOException {
    try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      Input member = Input.stream(name, in, limit);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException("its checksum is wrong");
      }
      return member;
    }
  }

  /** Counts the bytes themselves: the sizes that a zip file declares may lie. */
  private static void checkUnpackedSize(Input input, ZipFile zip) throws IOException {
    long size = 0;
    byte[] buffer = new byte[1 << 16];
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      try (InputStream in = zip.getInputStream(entry)) {
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
          size += read;
          if (size > Limits.LIST_BYTES) {
            throw Input.tooLarge(input.name() + ", unpacked,", Limits.LIST_BYTES);
          }
        }
      }
    }
  }
}
