import org.jspecify.annotations.NullMarked;

/** Pattern files and pictures. Start at {@link dev.lifekit.io.PatternFiles}. */
@NullMarked
module dev.lifekit.io {
    requires transitive dev.lifekit;
    // JSpecify is not required transitively, so that users need not have its annotations on their module path.
    requires static org.jspecify;
    // Only pictures need java.desktop, so a small runtime image can leave it out.
    requires static java.desktop;

    exports dev.lifekit.io;
}
