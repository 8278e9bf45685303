package dev.lifekit.bench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes what one call of a benchmark does, for its row in the {@link BackendTable}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Work {
    /** The benchmark's label in the {@link BackendTable}. A JMH parameter's name in braces is replaced by its value. */
    String value();
}
