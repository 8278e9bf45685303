import org.jspecify.annotations.NullMarked;

/** Conway's Game of Life and its relatives. Start at {@link dev.lifekit.Universe}. */
@NullMarked
@SuppressWarnings("module") // javac warns that it cannot find dev.lifekit.io, which is compiled after this module
module dev.lifekit {
    // Leave out "transitive", which would force every user to put the JSpecify annotations on their module path.
    requires static org.jspecify;

    exports dev.lifekit;
    exports dev.lifekit.analysis;
    exports dev.lifekit.internal.access to
            dev.lifekit.io;
    exports dev.lifekit.internal.space to
            dev.lifekit.io;
    exports dev.lifekit.internal.quadtree to
            dev.lifekit.io;
    exports dev.lifekit.internal.support to
            dev.lifekit.io;
}
