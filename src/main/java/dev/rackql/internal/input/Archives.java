package dev.rackql.internal.input;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** Lists and unpacks the files in gzip and zip archives, and never unpacks past a size limit. */
final class Archives {
  /** How many archives may lie one inside another. */
  private static final int DEEPEST = 3;

  /** What macOS and Windows add to archives and folders, and hidden files. */
  static final Pattern SYSTEM_FILE =
      Pattern.compile("(?si)(.*/)?(__MACOSX/.*|\\.[^/.][^/]*(/.*)?|thumbs\\.db|desktop\\.ini)");

  private Archives() {}

  /**
   * A file in an archive.
   *
   * @param path its name within a zip file, or empty in a gzip file
   * @param reader unpacks it, and refuses it if it is larger than the given number of bytes
   */
  record Member(String path, IntFunction<Input> reader) {}

  static boolean isGzip(Input input) {
    return input.startsWith(0x1f, 0x8b);
  }

  static boolean isZip(Input input) {
    return input.startsWith('P', 'K', 3, 4) || input.startsWith('P', 'K', 5, 6);
  }

  /**
   * The files in a gzip or zip archive, without the system's own.
   *
   * @param depth how many other archives this one was taken out of
   */
  static List<Member> members(Input archive, int depth) {
    if (depth == DEEPEST) {
      throw BadInputException.of("%s is packed more than %s times over.", archive.name(), DEEPEST);
    }
    if (isGzip(archive)) {
      return List.of(new Member("", limit -> unlessDamaged(archive, () -> gunzip(archive, limit))));
    }
    ZipFile zip = open(archive);
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isDirectory() && !SYSTEM_FILE.matcher(entry.getName()).matches())
        .map(
            entry ->
                new Member(
                    entry.getName(),
                    limit -> unlessDamaged(archive, () -> unzip(archive, zip, entry, limit))))
        .toList();
  }

  /** For a zip file that a library will unpack, such as a workbook. It keeps none of the bytes. */
  static void checkUnpackedSize(Input archive, int limit) {
    ZipFile zip = open(archive);
    long left = limit;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      long most = left + 1;
      left -= unlessDamaged(archive, () -> IOUtils.skip(zip.getInputStream(entry), most));
      if (left < 0) {
        throw Input.tooLarge(archive.name() + ", unpacked,", limit);
      }
    }
  }

  /** It reads from memory, so it need not be closed. */
  private static ZipFile open(Input archive) {
    var bytes = new SeekableInMemoryByteChannel(archive.bytes());
    return unlessDamaged(archive, ZipFile.builder().setSeekableByteChannel(bytes));
  }

  private static Input gunzip(Input archive, int limit) throws IOException {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(archive.bytes()))) {
      return Input.stream(archive.name().replaceFirst("(?i)\\.gz$", ""), in, limit);
    }
  }

  private static Input unzip(Input archive, ZipFile zip, ZipArchiveEntry entry, int limit)
      throws IOException {
    String name = archive.name() + "/" + entry.getName();
    if (entry.getSize() > limit) {
      throw Input.tooLarge(name, limit);
    }
    try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      // The size that a zip file declares may be false, so the bytes are counted too.
      Input member = Input.stream(name, in, limit);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException("the checksum of " + entry.getName() + " is wrong");
      }
      return member;
    }
  }

  private static <T> T unlessDamaged(Input archive, IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw new BadInputException(
          archive.name() + " is damaged or cut off: " + FailureException.reason(e) + ".", e);
    }
  }
}
