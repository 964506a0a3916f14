package dev.rackql.internal.tools.download;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.FilenameUtils;

/** Packs a folder into one file, which unpacks as a folder of the same name. */
record Packer(Path folder) {
  private static final int PROGRAM = 0755;
  private static final int DATA = 0644;

  /** A link becomes a copy of its file. */
  void zip(Path file) throws IOException {
    try (var zip = new ZipOutputStream(create(file))) {
      for (Path each : contents()) {
        zip.putNextEntry(new ZipEntry(name(each)));
        Files.copy(each, zip);
      }
    }
  }

  /** Links stay links, and every file can be read by all, whatever the builder's own settings. */
  void tar(Path file) throws IOException {
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(create(file)))) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Path each : contents()) {
        if (Files.isSymbolicLink(each)) {
          var link = new TarArchiveEntry(name(each), TarConstants.LF_SYMLINK);
          link.setLinkName(Files.readSymbolicLink(each).toString());
          tar.putArchiveEntry(link);
        } else {
          var entry = new TarArchiveEntry(name(each));
          entry.setSize(Files.size(each));
          entry.setMode(Files.isExecutable(each) ? PROGRAM : DATA);
          tar.putArchiveEntry(entry);
          Files.copy(each, tar);
        }
        tar.closeArchiveEntry();
      }
    }
  }

  private List<Path> contents() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(each -> Files.isSymbolicLink(each) || Files.isRegularFile(each))
          .sorted()
          .toList();
    }
  }

  private String name(Path file) {
    return FilenameUtils.separatorsToUnix(folder.getFileName() + "/" + folder.relativize(file));
  }

  private static OutputStream create(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file));
  }
}
