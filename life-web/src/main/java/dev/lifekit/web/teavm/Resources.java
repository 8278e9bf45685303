package dev.lifekit.web.teavm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.Collection;
import java.util.Objects;
import java.util.jar.JarEntry;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM to embed life-core's named patterns and rules, which are data files in its jar. */
public final class Resources implements ResourcesPolicy {
    private static final String FOLDER = "dev/lifekit/names/";

    @Override
    public String[] supplyResources(Collection<? extends String> classNames) {
        URL folder = Objects.requireNonNull(Resources.class.getResource("/" + FOLDER));
        try {
            return ((JarURLConnection) folder.openConnection())
                    .getJarFile().stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.startsWith(FOLDER) && !name.endsWith("/"))
                            .toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
