package dev.lifekit.io;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.lifekit.io.internal.content.FormatId;
import org.junit.jupiter.api.Test;

class IoArchitectureTest {
    private static final JavaClasses IO = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.lifekit.io");

    @Test
    void internalCodeUsesNoPublicTypeButTheException() {
        noClasses()
                .that(resideInAPackage("dev.lifekit.io.internal.."))
                .should()
                .dependOnClassesThat(
                        resideInAPackage("dev.lifekit.io").and(not(belongToAnyOf(PatternFormatException.class))))
                .check(IO);
    }

    @Test
    void theInternalPackagesFormNoCycle() {
        slices().matching("dev.lifekit.io.internal.(*)..")
                .should()
                .beFreeOfCycles()
                .check(IO);
    }

    @Test
    void eachFormatHasTheInternalIdOfItsOwnName() {
        assertThat(FormatId.values())
                .hasSameSizeAs(PatternFormat.values())
                .allSatisfy(id -> assertThat(PatternFormat.of(id).name()).isEqualTo(id.name()));
    }
}
