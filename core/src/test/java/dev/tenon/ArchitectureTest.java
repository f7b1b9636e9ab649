package dev.tenon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tenon");

    @Test
    void importsRunOneWay() {
        slices().matching("dev.tenon.internal.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theInsideUsesTheApisValuesButNotItsBuilders() {
        noClasses()
                .that()
                .resideInAPackage("dev.tenon.internal..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(
                        Join.class, Table.class, Output.class, Rows.class, RunningJoin.class))
                .check(CLASSES);
    }

    @Test
    void theJoinKnowsNoFileAndNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("..join..", "..table..", "..pair..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..", "dev.tenon.internal.format.io..", "..scan..", "..sink..", "..local..")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
