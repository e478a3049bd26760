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
}
