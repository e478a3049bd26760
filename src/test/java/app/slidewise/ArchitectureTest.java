package app.slidewise;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the four floors that docs/architecture.md describes. */
class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
            .importPackages("app.slidewise");

    @Test
    void importsPointDownOnly() {
        // spotless:off
        layeredArchitecture().consideringOnlyDependenciesInLayers().ensureAllClassesAreContainedInArchitecture()
                .layer("main").definedBy("app.slidewise")
                .layer("web").definedBy("app.slidewise.web..")
                .layer("cli").definedBy("app.slidewise.cli..")
                .layer("service").definedBy("app.slidewise.service..")
                .layer("solver").definedBy("app.slidewise.solver..")
                .layer("puzzle").definedBy("app.slidewise.puzzle..")
                .whereLayer("web").mayOnlyAccessLayers("service", "solver", "puzzle")
                .whereLayer("cli").mayOnlyAccessLayers("solver", "puzzle")
                .whereLayer("service").mayOnlyAccessLayers("solver", "puzzle")
                .whereLayer("solver").mayOnlyAccessLayers("puzzle")
                .whereLayer("puzzle").mayNotAccessAnyLayer()
                .check(PRODUCT);
        // spotless:on
    }

    @Test
    void theSolversPartsImportDownOnly() {
        assertLayers(
                "app.slidewise.solver.",
                List.of("review", "practice", "guide", "trace", "result", "routes"),
                List.of("search"),
                List.of("ida", "beam", "large", "slides", "pairing"),
                List.of("tables"),
                List.of("runtime"));
    }

    @Test
    void theReadersPartsImportDownOnly() {
        assertLayers(
                "app.slidewise.puzzle.",
                List.of("notation"),
                List.of("notation.movetext"),
                List.of("notation.boardtext"),
                List.of("notation.plaintext"));
    }

    @Test
    void onlyTheSolverReachesItsEngines() {
        noClasses()
                .that()
                .resideOutsideOfPackage("app.slidewise.solver..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..solver.ida", "..solver.beam", "..solver.large", "..solver.slides", "..solver.pairing")
                .check(PRODUCT);
    }

    @Test
    void onlyTheMemoryBudgetAsksTheSizeOfTheHeap() {
        noClasses()
                .that()
                .doNotHaveSimpleName("MemoryBudget")
                .should()
                .callMethod(Runtime.class, "maxMemory")
                .check(PRODUCT);
    }

    @Test
    void noTwoFilesShareAClassName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(name -> name.matches("[A-Z].*\\.java")))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void rulesSolverAndCommandsKnowNothingOfSpring() {
        noClasses()
                .that()
                .resideInAnyPackage("app.slidewise.puzzle..", "app.slidewise.solver..", "app.slidewise.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(PRODUCT);
    }

    @Test
    void webFeaturesShareOnlyTheSitePackage() {
        slices().matching("app.slidewise.web.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAPackage("app.slidewise.web.site.."))
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("app.slidewise.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** NullAway is silent about a package without the mark. */
    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    /** Each layer is a list of packages under one root, and none may import from a layer before it. */
    @SafeVarargs
    private static void assertLayers(String root, List<String>... layers) {
        List<String> above = new ArrayList<>();
        for (List<String> layer : layers) {
            List<String> packages = layer.stream().map(root::concat).toList();
            if (!above.isEmpty()) {
                noClasses()
                        .that()
                        .resideInAnyPackage(packages.toArray(String[]::new))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(above.toArray(String[]::new))
                        .check(PRODUCT);
            }
            above.addAll(packages);
        }
    }
}
