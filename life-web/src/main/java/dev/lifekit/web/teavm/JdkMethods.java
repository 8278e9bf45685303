package dev.lifekit.web.teavm;

import java.io.BufferedReader;
import java.io.StringReader;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.teavm.jso.JSBody;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Methods of the JDK that TeaVM lacks, or that must behave differently in a web worker. With them the library can use
 * the JDK as it likes. An instance method has its object as the first parameter.
 */
public final class JdkMethods {
    /** Names the class that gets the method. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface In {
        Class<?> value();

        boolean isStatic() default false;
    }

    private JdkMethods() {}

    @In(String.class)
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    @In(value = Character.class, isStatic = true)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @In(Pattern.class)
    public static Predicate<String> asMatchPredicate(Pattern regex) {
        return text -> regex.matcher(text).matches();
    }

    @In(Matcher.class)
    public static Stream<MatchResult> results(Matcher matcher) {
        Stream.Builder<MatchResult> results = Stream.builder();
        while (matcher.find()) {
            results.add(matcher.toMatchResult());
        }
        return results.build();
    }

    @In(Matcher.class)
    public static String replaceFirst(Matcher matcher, Function<MatchResult, String> replacement) {
        return matcher.replaceFirst(matcher.reset().find() ? replacement.apply(matcher) : "");
    }

    /** The Stop button acts as an interrupt, so it ends any work of the library that an interrupt would end. */
    @In(Thread.class)
    public static boolean isInterrupted(Thread thread) {
        return isStopRequested();
    }

    /** Calls the function that the worker's script defines, in stopping.ts. */
    @JSBody(script = "return isStopRequested();")
    private static native boolean isStopRequested();

    /** There is no other thread to yield to. TeaVM's own version would turn every caller into a slow coroutine. */
    @In(value = Thread.class, isStatic = true)
    public static void yield() {}
}
