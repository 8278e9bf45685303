package dev.lifekit.internal.quadtree;

import dev.lifekit.Pattern;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;

/** Lets the file formats reach the tree inside a {@link Pattern}, which no public signature may mention. */
public final class PatternAccess {
    private static final Field TREE;
    private static final Constructor<Pattern> CONSTRUCTOR;

    static {
        try {
            TREE = Pattern.class.getDeclaredField("tree");
            TREE.setAccessible(true);
            CONSTRUCTOR = Pattern.class.getDeclaredConstructor(Quadtree.class);
            CONSTRUCTOR.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw changed(e);
        }
    }

    private PatternAccess() {}

    public static Quadtree treeOf(Pattern pattern) {
        try {
            return (Quadtree) TREE.get(pattern);
        } catch (ReflectiveOperationException e) {
            throw changed(e);
        }
    }

    public static Pattern patternOf(Quadtree tree) {
        try {
            return CONSTRUCTOR.newInstance(tree);
        } catch (ReflectiveOperationException e) {
            throw changed(e);
        }
    }

    private static LinkageError changed(ReflectiveOperationException cause) {
        return new LinkageError("A shrinker or obfuscator has changed dev.lifekit.Pattern; keep its members", cause);
    }
}
