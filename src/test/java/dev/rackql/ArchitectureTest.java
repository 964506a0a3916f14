package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> ORDER =
      List.of(
          "tiles",
          "dawg",
          "rows",
          "input",
          "output",
          "wordlist",
          "store",
          "query",
          "engine",
          "words",
          "games",
          "web",
          "cli");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.matches(
                      Pattern.compile(".*(/test-classes/|/testing/|/bench/|(Test|IT)[.$]).*")))
          .importPackages("dev.rackql");

  @Test
  void eachPackageImportsOnlyFromThoseBeforeIt() {
    for (int i = 0; i < ORDER.size(); i++) {
      String[] later =
          Stream.concat(
                  ORDER.stream().skip(i + 1L).map(name -> "dev.rackql.internal." + name + ".."),
                  Stream.of("dev.rackql", "dev.rackql.sql"))
              .toArray(String[]::new);
      ArchRuleDefinition.noClasses()
          .that()
          .resideInAnyPackage("dev.rackql.internal", "dev.rackql.internal." + ORDER.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    assertThat(CLASSES.getPackage("dev.rackql.internal").getSubpackages())
        .allSatisfy(each -> assertThat(each.getRelativeName()).isIn(ORDER));
  }

  @Test
  void tilesNeedOnlyTheJdk() {
    ArchRuleDefinition.classes()
        .that()
        .resideInAPackage("..internal.tiles")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..", "org.jspecify..", "dev.rackql.internal", "..internal.tiles", "")
        .check(CLASSES);
  }
}
