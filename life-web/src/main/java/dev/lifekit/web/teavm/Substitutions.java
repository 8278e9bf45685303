package dev.lifekit.web.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM to use this module's classes in place of the library's or the JDK's classes of the same name. */
public final class Substitutions extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.substitutePackage("dev.lifekit.internal", "dev.lifekit.web.core");
        sink.substitutePackage("dev.lifekit.io.internal", "dev.lifekit.web.io");
        sink.selectClasses(inPackage("java", true).and(not(named("java.util.Spliterators"))))
                .replacePackage("java", "dev.lifekit.web.jdk");
    }
}
