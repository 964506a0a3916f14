package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Gathers the licences and notices of the libraries and data that go into the jar. The build runs
 * it, and fails on a library whose licence is neither in its own jar nor in {@code credits.tsv}.
 */
public final class Notices {
  private static final Pattern LEGAL =
      Pattern.compile(
          "(?i)(META-INF/)?[^/]*(licen[cs]e|notice)[^/.]*(\\.txt|\\.md)?|META-INF/maven/.*/LICENSE.*");
  private static final String RULE = "=".repeat(100);

  private final Path licences;
  private final List<String[]> credits;

  /** Each text once, with the libraries that it is for. */
  private final Map<String, List<String>> texts = new LinkedHashMap<>();

  private Notices(Path licences) throws IOException {
    this.licences = licences;
    credits =
        Files.readAllLines(licences.resolve("credits.tsv")).stream()
            .skip(1)
            .map(line -> line.split("\t", 3))
            .toList();
  }

  /**
   * Takes the folders of licences and of word lists, and the file to write. The libraries are its
   * own class path.
   */
  public static void main(String[] args) throws IOException {
    var notices = new Notices(Path.of(args[0]));
    for (Path jar :
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .filter(Files::isRegularFile)
            .sorted(Comparator.comparing(Path::getFileName))
            .toList()) {
      notices.add(jar);
    }
    try (Stream<Path> files = Files.list(Path.of(args[1]))) {
      for (Path licence :
          files.filter(file -> file.toString().endsWith(".LICENSE")).sorted().toList()) {
        String name = String.valueOf(licence.getFileName()).replace(".LICENSE", "");
        notices.add("Word data: " + name, Files.readString(licence));
      }
    }
    Files.writeString(Path.of(args[2]), notices.text());
  }

  private void add(Path jar) throws IOException {
    String name = String.valueOf(jar.getFileName()).replaceFirst("\\.jar$", "");
    boolean licensed = false;
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry :
          zip.stream().filter(each -> LEGAL.matcher(each.getName()).matches()).toList()) {
        add(name, new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
        licensed |= entry.getName().matches("(?i)(META-INF/(maven/.*/)?)?licen[cs]e.*");
      }
    }
    if (!licensed) {
      String[] credit =
          credits.stream()
              .filter(row -> name.matches(row[0] + "-\\d.*"))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalStateException(
                          name
                              + " carries no licence. Add it to "
                              + licences.resolve("credits.tsv")));
      add(name + ": " + credit[2], Files.readString(licences.resolve(credit[1] + ".txt")));
    }
  }

  private void add(String library, String text) {
    texts.computeIfAbsent(text.replace("\r", "").strip(), key -> new ArrayList<>()).add(library);
  }

  private String text() {
    var all =
        new StringBuilder(
            "rackql.jar holds the libraries below, unchanged, and data drawn from the sources after"
                + " them, each under its own terms.\n");
    texts.forEach(
        (text, libraries) ->
            all.append(
                String.join("\n", "", RULE, String.join("\n", libraries), RULE, "", text, "")));
    return all.toString();
  }
}
