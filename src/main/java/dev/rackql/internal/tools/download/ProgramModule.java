package dev.rackql.internal.tools.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.cli.core.Installation;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns the jar into one module, to be linked into the Java runtime. On Java 17, a class archive of
 * a jar works only at the path where it was made, but one of the runtime's own modules works
 * wherever it is unpacked.
 */
final class ProgramModule {
  static final String NAME = "dev.rackql";

  /** The parts of Java that are kept. */
  private static final List<String> REQUIRED =
      List.of(
          "java.compiler",
          "java.desktop",
          "java.logging",
          "java.management",
          "java.naming",
          "java.net.http",
          "java.scripting",
          "java.sql",
          "java.xml",
          "jdk.charsets",
          "jdk.crypto.ec",
          "jdk.net",
          "jdk.unsupported");

  private static final Pattern CLASS_NAME = Pattern.compile("[a-z]+(/[a-z]\\w*)+/[A-Z][\\w$]*");

  private ProgramModule() {}

  /** Makes it in the folder. It leaves out native code, which the runtime has beside it. */
  static Path make(Path jar, Path folder) throws IOException {
    Path module = Files.copy(jar, folder.resolve(NAME + ".jar"));
    ModuleDescriptor found = ModuleFinder.of(module).find(NAME).orElseThrow().descriptor();
    try (FileSystem contents = FileSystems.newFileSystem(module)) {
      Path source = folder.resolve("module-info.java");
      Files.writeString(source, declaration(found, servicesSought(contents)));
      Programs.runTool(
          "javac",
          List.of(
              "--patch-module=" + NAME + "=" + jar,
              "--module-version=" + Installation.version(),
              source.toString()));
      Files.copy(folder.resolve("module-info.class"), contents.getPath("module-info.class"));
      for (Path file : NativeFiles.all(contents)) {
        Files.delete(file);
      }
    }
    return module;
  }

  private static String declaration(ModuleDescriptor found, Set<String> sought) {
    Stream<String> provided =
        found.provides().stream()
            .filter(each -> load(each.service()).isPresent())
            .sorted()
            .map(
                each ->
                    "provides " + each.service() + " with " + String.join(", ", each.providers()));
    return Stream.of(
            REQUIRED.stream().map(name -> "requires " + name),
            sought.stream().map(name -> "uses " + name),
            provided)
        .flatMap(lines -> lines)
        .map(line -> line.replace('$', '.') + ";\n")
        .collect(joining("", "open module " + NAME + " {\n", "}\n"));
  }

  /**
   * A module may look up only the services that it declares. So this finds every interface that is
   * named by a class which looks services up.
   */
  private static Set<String> servicesSought(FileSystem contents) throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<Path> files = Files.walk(contents.getPath("/"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        String code = Files.readString(file, ISO_8859_1);
        if (code.contains("java/util/ServiceLoader")) {
          CLASS_NAME
              .matcher(code)
              .results()
              .map(MatchResult::group)
              .forEach(name -> names.add(name.replace('/', '.')));
        }
      }
    }
    names.removeIf(name -> load(name).filter(ProgramModule::couldBeService).isEmpty());
    return names;
  }

  private static boolean couldBeService(Class<?> type) {
    return !type.getModule().isNamed()
        && !type.isEnum()
        && Modifier.isPublic(type.getModifiers())
        && Modifier.isAbstract(type.getModifiers());
  }

  /** The libraries also name classes of others that they can do without. */
  private static Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, ProgramModule.class.getClassLoader()));
    } catch (ClassNotFoundException | LinkageError notInTheJar) {
      return Optional.empty();
    }
  }
}
