package dev.lifekit.web.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM to compile a class of this module wherever one has the name of a class of the library or the JDK. */
public final class Substitutions extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.substitutePackage("dev.lifekit.internal", "dev.lifekit.web.core");
        sink.substitutePackage("dev.lifekit.io.internal", "dev.lifekit.web.io");
        sink.selectClasses(inPackage("java", true).and(not(named("java.util.Spliterators"))))
                .replacePackage("java", "dev.lifekit.web.jdk");
    }
}
