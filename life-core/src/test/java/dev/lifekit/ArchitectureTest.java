package dev.lifekit;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] BACKENDS = {"..dense", "..sparse", "..board", "..tile", "..hashlife"};
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.lifekit");

    @Test
    void onlyEnginesKnowsTheBackends() {
        for (String backend : BACKENDS) {
            noClasses()
                    .that(not(resideInAPackage(backend)))
                    .and()
                    .doNotBelongToAnyOf(Engines.class)
                    .should()
                    .dependOnClassesThat(resideInAPackage(backend))
                    .check(CORE);
        }
    }

    @Test
    void internalPackagesFormNoCycle() {
        slices().matching("dev.lifekit.internal.(*)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void usersCanExtendNoClass() {
        classes()
                .that(resideInAnyPackage("dev.lifekit", "..analysis"))
                .and()
                .arePublic()
                .and()
                .areNotInterfaces()
                .should()
                .haveModifier(JavaModifier.FINAL)
                .check(CORE);
    }

    @Test
    void theLibraryIsAGoodGuest() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
        noClasses().should().callMethod(Thread.class, "start").check(CORE);
        fields().that().areStatic().should().beFinal().check(CORE);
    }
}
