import org.jspecify.annotations.NullMarked;

/** Pattern files and pictures. Start at {@link dev.lifekit.io.PatternFiles}. */
@NullMarked
module dev.lifekit.io {
    requires transitive dev.lifekit;
    // Not transitive, or every user's module path would need the annotations.
    requires static org.jspecify;
    // Only pictures need java.desktop, so a small runtime image can leave it out.
    requires static java.desktop;

    exports dev.lifekit.io;
}
