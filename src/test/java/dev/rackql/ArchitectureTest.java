package dev.rackql;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rackql.internal.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shape that docs/architecture.md draws. */
class ArchitectureTest {
  private static final List<String> WORD_WING =
      names("wordlist store.h2 store.lexicon store.usersql store.copies store query");
  private static final List<String> GAME_WING =
      names(
          "engine.board engine.notation engine.movegen engine.game engine.equity engine.model"
              + " engine.inference engine.search engine.bot engine.train");
  private static final List<String> COMMAND_LINE =
      names(
          "cli.term cli.core cli.words cli.play cli.lexicon cli.games cli.study cli.sql"
              + " cli.resident cli");
  private static final List<String> ORDER =
      Stream.of(
              names("disk tiles dawg rows input input.table output"),
              WORD_WING,
              GAME_WING,
              names(
                  "app words games.position games.play games.review games.stored games.report"
                      + " games.fetch games.puzzle"),
              names(
                  "study.model study.storage study study.zyzzyva data web.http web.settings web"
                      + " desktop"),
              COMMAND_LINE,
              names("tools tools.download"))
          .flatMap(List::stream)
          .toList();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.matches(
                      Pattern.compile(".*(/test-classes/|/testing/|/bench/|(Test|IT)[.$]).*")))
          .importPackages("dev.rackql");

  private static List<String> names(String names) {
    return List.of(names.split(" "));
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "dev.rackql.internal." + name).toArray(String[]::new);
  }

  private static void neverImport(String[] importers, String... imported) {
    noClasses()
        .that()
        .resideInAnyPackage(importers)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(imported)
        .check(CLASSES);
  }

  @Test
  void eachPackageImportsOnlyFromThoseBeforeIt() {
    neverImport(new String[] {"dev.rackql.internal"}, packages(ORDER));
    for (int i = 1; i < ORDER.size(); i++) {
      neverImport(packages(ORDER.subList(0, i)), packages(ORDER.subList(i, ORDER.size())));
    }
  }

  @Test
  void theWingsMeetOnlyInTheUseCasesOnGames() {
    neverImport(packages(GAME_WING), packages(WORD_WING));
    neverImport(packages(names("app words")), packages(GAME_WING));
  }

  @Test
  void theLibraryAndTheSqlFunctionsStandApartFromTheOtherFrontEnds() {
    String[] published = {"dev.rackql", "dev.rackql.sql"};
    neverImport(new String[] {"dev.rackql.internal.."}, published);
    neverImport(published, packages(names("web.. cli..")));
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    classes()
        .that()
        .resideInAPackage("dev.rackql.internal.*..")
        .and()
        .resideOutsideOfPackage("..store.schema..")
        .should()
        .resideInAnyPackage(packages(ORDER))
        .check(CLASSES);
  }

  @Test
  void onlyTheCommandLineSpeaksOfFlags() throws IOException {
    Pattern flag = Pattern.compile("(?m)^[^\"*\\n]*\"(.*[ (])?(--[a-z]|-[a-z]\\b)");
    assertThat(sourcesBelowTheCommandLine())
        .filteredOn(file -> !file.endsWith("ChildJava.java")) // Those are Java's own flags.
        .filteredOn(file -> !file.endsWith("SheetWidths.java")) // Those are variables of CSS.
        .hasSizeGreaterThan(100)
        .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContainPattern(flag));
  }

  @Test
  void theMapListsEveryPackage() throws IOException {
    assertThat(Files.readString(Path.of("docs/architecture.md")))
        .contains(ORDER.stream().map(name -> "`" + name + "`").toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"architecture", "contributing", "internals"})
  void thePagesOnTheCodeNameOnlyClassesThatExist(String page) throws IOException {
    List<String> named =
        Pattern.compile("`([A-Z]\\w*[a-z]\\w*)[`.]")
            .matcher(Files.readString(Path.of("docs", page + ".md")))
            .results()
            .map(name -> name.group(1) + ".java")
            .toList();
    try (Stream<Path> main = Files.walk(Path.of("src/main/java"));
        Stream<Path> tests = Files.walk(Path.of("src/test/java"))) {
      assertThat(named)
          .isNotEmpty()
          .isSubsetOf(
              Stream.concat(main, tests).map(file -> file.getFileName().toString()).toList());
    }
  }

  @Test
  void onlyTheCommandLineSpellsOutCommands() throws IOException {
    Pattern command =
        Pattern.compile(
            "(?m)^[^\"*\\n]*\".*\\brackql ("
                + String.join("|", Cli.commandLine().getSubcommands().keySet())
                + ")\\b");
    assertThat(sourcesBelowTheCommandLine())
        .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContainPattern(command));
  }

  private static List<Path> sourcesBelowTheCommandLine() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !file.toString().matches(".*\\W(cli|tools)\\W.*"))
          .toList();
    }
  }

  @Test
  void onlyOnePackageUsesTheInternalsOfH2() throws IOException {
    String documented = "org\\.h2\\.(Driver|(api|jdbcx|tools)\\..*)";
    noClasses()
        .that()
        .resideOutsideOfPackage("..store.h2")
        .should()
        .dependOnClassesThat(resideInAPackage("org.h2..").and(not(nameMatching(documented))))
        .check(CLASSES);
    // The compiler copies constants in, so only the source shows where they came from.
    Pattern internal = Pattern.compile("(?!" + documented + ")org\\.h2\\.");
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .filter(file -> !file.getParent().endsWith("store/h2")))
          .hasSizeGreaterThan(100)
          .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContainPattern(internal));
    }
  }

  @Test
  void tilesNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("..internal.tiles")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..", "org.jspecify..", "dev.rackql.internal", "..internal.tiles", "")
        .check(CLASSES);
  }
}
