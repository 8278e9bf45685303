package dev.lifekit;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String INTERNAL = "dev.lifekit.internal.";

    /** From the top down, as docs/architecture.md shows them. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("access"),
            List.of("analysis"),
            List.of("run"),
            List.of("engine"),
            List.of("kernel", "render"),
            List.of("rule", "space", "quadtree"),
            List.of("support"));

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.lifekit");

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> INTERNAL + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        classes()
                .that()
                .resideInAPackage(INTERNAL + ".")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .check(CORE);
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that(resideInAnyPackage(packages(LAYERS.subList(layer, LAYERS.size()))))
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(packages(LAYERS.subList(0, layer))))
                    .check(CORE);
        }
        slices().matching(INTERNAL + "(*)..").should().beFreeOfCycles().check(CORE);
        slices().matching(INTERNAL + "analysis.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void onlyTheAccessorKnowsTheLargePublicTypes() {
        noClasses()
                .that(resideInAnyPackage(packages(LAYERS.subList(1, LAYERS.size()))))
                .should()
                .dependOnClassesThat(belongToAnyOf(Pattern.class, Universe.class, LifeRule.class, Topology.class))
                .check(CORE);
    }

    @Test
    void noEngineKnowsAnotherAndOneClassKnowsThemAll() {
        slices().matching(INTERNAL + "engine.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CORE);
        slices().matching(INTERNAL + "engine.patch.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CORE);
        noClasses()
                .that(resideInAPackage(INTERNAL + "engine.patch"))
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNAL + "engine.patch.*.."))
                .check(CORE);
        noClasses()
                .that(not(resideInAnyPackage(INTERNAL + "engine.*..")))
                .and()
                .doNotHaveSimpleName("Engines")
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNAL + "engine.*.."))
                .check(CORE);
    }

    @Test
    void usersCanExtendNoClass() {
        classes()
                .that(resideInAnyPackage("dev.lifekit", "dev.lifekit.analysis"))
                .and()
                .arePublic()
                .and()
                .areNotInterfaces()
                .should()
                .haveModifier(JavaModifier.FINAL)
                .check(CORE);
    }

    /** A type inside an interface is public even if the interface is not, and tools then take it for API. */
    @Test
    void nothingPublicShowsAnInternalType() {
        codeUnits()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat(resideInAnyPackage("dev.lifekit", "dev.lifekit.analysis"))
                .and()
                .areDeclaredInClassesThat()
                .arePublic()
                .should()
                .notHaveRawReturnType(resideInAPackage(INTERNAL + "."))
                .andShould()
                .notHaveRawParameterTypes(describe(
                        "an internal type", types -> types.stream().anyMatch(resideInAPackage(INTERNAL + "."))))
                .check(CORE);
    }

    @Test
    void theLibraryIsAGoodGuest() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
        noClasses().should().callMethod(Thread.class, "start").check(CORE);
        fields().that().areStatic().should().beFinal().check(CORE);
    }
}
