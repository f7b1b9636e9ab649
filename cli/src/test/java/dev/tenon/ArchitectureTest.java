package dev.tenon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** It is in this module because this one has all the others on its class path. */
class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> FLOORS = List.of(
            "words",
            "data",
            "flow",
            "format",
            "plan",
            "planning",
            "sql",
            "exec",
            "accounting",
            "run",
            "distributed",
            "hadoop",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test-"))
            .importPackages("dev.tenon");

    private static String[] packagesOf(List<String> floors) {
        return floors.stream()
                .map(floor -> "dev.tenon.internal." + floor + "..")
                .toArray(String[]::new);
    }

    @Test
    void everyClassIsOnAFloorAndUsesNoHigherOne() {
        classes()
                .that()
                .resideInAPackage("dev.tenon.internal..")
                .should()
                .resideInAnyPackage(packagesOf(FLOORS))
                .check(CLASSES);
        for (int above = 1; above < FLOORS.size(); above++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(FLOORS.subList(above - 1, above)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(FLOORS.subList(above, FLOORS.size())))
                    .check(CLASSES);
        }
    }

    @Test
    void importsRunOneWayWithinAFloor() {
        slices().matching("dev.tenon.internal.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theInsideUsesTheApisValuesButNotItsBuilders() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(FLOORS.subList(0, FLOORS.indexOf("cli"))))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(
                        Join.class, Table.class, Output.class, Rows.class, RunningJoin.class))
                .check(CLASSES);
    }

    @Test
    void theOperatorsKnowNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage("..exec.join..", "..exec.table..", "..exec.pair..", "..exec.pipeline..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "..format.io..", "..exec.scan..", "..format.sink..")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tenon.internal.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
