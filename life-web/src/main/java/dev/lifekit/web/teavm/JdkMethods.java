package dev.lifekit.web.teavm;

import java.io.BufferedReader;
import java.io.StringReader;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.interop.Import;

/**
 * Methods of the JDK that TeaVM lacks, or that must behave differently in a web worker. A method here that stands for
 * an instance method takes {@code this} as its first parameter.
 */
public final class JdkMethods {
    /** Names the JDK class to which the annotated method is added. */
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

    /** Compiles a regular expression after expanding the escapes \h and \R, which TeaVM does not know. */
    @In(value = Pattern.class, isStatic = true)
    public static Pattern compile(String regex) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < regex.length()) {
            String token = regex.substring(at, Math.min(at + (regex.charAt(at) == '\\' ? 2 : 1), regex.length()));
            plain.append(
                    switch (token) {
                        case "\\h" -> "[ \\t\\u00A0\\u1680\\u180E\\u2000-\\u200A\\u202F\\u205F\\u3000]";
                        case "\\R" -> "(?:\\r\\n|[\\n-\\r\\u0085\\u2028\\u2029])";
                        default -> token;
                    });
            at += token.length();
        }
        return Pattern.compile(plain.toString(), 0);
    }

    /** Splits text as the JDK does. TeaVM's version adds an empty first part if the text starts with an empty match. */
    @In(Pattern.class)
    public static String[] split(Pattern regex, CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        Matcher separator = regex.matcher(text);
        int start = 0;
        while (parts.size() + 1 != limit && separator.find()) {
            if (separator.end() > 0) {
                parts.add(text.subSequence(start, separator.start()).toString());
                start = separator.end();
            }
        }
        parts.add(text.subSequence(start, text.length()).toString());
        while (limit == 0
                && start > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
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

    /** Reports an interrupt if the user has pressed Stop. The library checks for interrupts, so this stops its work. */
    @In(Thread.class)
    public static boolean isInterrupted(Thread thread) {
        return isCheckDue() && check();
    }

    /**
     * Tells whether it is time to call the slow {@link #check} again, to see if the user has pressed Stop. It is
     * implemented in stopping.ts.
     */
    @Import(module = "lifekit", name = "isCheckDue")
    private static native boolean isCheckDue();

    /** Lets the worker read its messages, and tells whether one of them asked to stop. */
    @Import(module = "lifekit", name = "check")
    private static native boolean check();

    /**
     * Does nothing, since there is no other thread. TeaVM's own Thread.yield would turn every caller into a slow
     * coroutine.
     */
    @In(value = Thread.class, isStatic = true)
    @SuppressWarnings("NamedLikeContextualKeyword") // the name must match Thread.yield
    public static void yield() {}
}
