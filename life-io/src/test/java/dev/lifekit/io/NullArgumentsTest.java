package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.Trails;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.analysis.StagnationWatcher;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every package promises that a null argument throws, even where there are no cells and so nothing to use it for. */
class NullArgumentsTest {
    private static final Viewport VIEW = Viewport.of(0, 0, 2, 2);

    @TempDir
    Path folder;

    /** An instance of each public type that takes objects, or the class if its methods are all static. */
    static Stream<Object> receivers() {
        return Stream.of(
                Pattern.EMPTY,
                Patterns.GLIDER,
                Patterns.class,
                Pattern.builder(),
                Universe.of(Pattern.EMPTY),
                Universe.builder(),
                LifeRule.CONWAY,
                Topology.plane(),
                Bounds.of(0, 0, 0, 0),
                VIEW,
                new Trails(),
                Analysis.class,
                Analysis.find(Pattern.EMPTY, Patterns.BLOCK, 1),
                SoupSearch.builder(),
                SoupSearch.builder().build(),
                SoupSearch.builder().build().run(0, 0),
                SoupSearch.builder().build().run(0, 0).census(),
                StagnationWatcher.of(Universe.of(Pattern.EMPTY), 2),
                PatternFiles.class,
                PatternFiles.reader(),
                PatternFile.of(Pattern.EMPTY),
                PatternFormat.RLE,
                Picture.of(VIEW));
    }

    @ParameterizedTest
    @MethodSource("receivers")
    void eachNullArgumentThrows(Object receiver) {
        Class<?> type = receiver instanceof Class<?> named ? named : receiver.getClass();
        List<String> faults = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (!Modifier.isPublic(method.getModifiers()) || method.getName().equals("equals")) {
                continue;
            }
            Class<?>[] parameters = method.getParameterTypes();
            for (int i = 0; i < parameters.length; i++) {
                if (!parameters[i].isPrimitive()) {
                    Object[] arguments =
                            Arrays.stream(parameters).map(this::sampleOf).toArray();
                    arguments[i] = null;
                    Throwable thrown = catchThrowable(() -> method.invoke(receiver, arguments));
                    Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                    if (!(cause instanceof NullPointerException)) {
                        faults.add(method + ", argument " + i + ": " + cause);
                    }
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private Object sampleOf(Class<?> type) {
        if (type.isPrimitive()) {
            return type == boolean.class ? (Object) true : (Object) 2; // reflection widens it
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), type == Symmetry[].class ? 0 : 4);
        }
        return Stream.of(
                        "C1",
                        BigInteger.ZERO,
                        Duration.ZERO,
                        List.of(),
                        Set.of(),
                        Map.of(),
                        folder.resolve("pattern.rle"),
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        Patterns.BLOCK,
                        Universe.of(Pattern.EMPTY),
                        LifeRule.CONWAY,
                        Topology.plane(),
                        VIEW,
                        VIEW.bounds(),
                        SearchLimit.DEFAULT,
                        PatternFile.of(Pattern.EMPTY))
                .filter(type::isInstance)
                .map(Object.class::cast)
                .findFirst()
                .orElseGet(() -> type.isInterface()
                        ? Proxy.newProxyInstance(
                                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> null)
                        : null);
    }
}
