package dev.lifekit.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Loads the library and its tests afresh, with one class file changed or missing. */
public final class AlteredLibrary extends ClassLoader {
    private static final ClassLoader ORIGINAL = AlteredLibrary.class.getClassLoader();

    private final Class<?> altered;
    private final UnaryOperator<String> change;

    /** {@code change} gets the class file with a character for each byte, and returns null to leave the class out. */
    public AlteredLibrary(Class<?> altered, UnaryOperator<String> change) {
        super(getPlatformClassLoader());
        this.altered = altered;
        this.change = change;
    }

    /** Makes a supplier of this class inside the altered library, and returns what it supplies. */
    public Object get(Class<? extends Supplier<?>> supplier) throws ReflectiveOperationException {
        return ((Supplier<?>) loadClass(supplier.getName()).getConstructor().newInstance()).get();
    }

    @Override
    protected URL findResource(String path) {
        return ORIGINAL.getResource(path);
    }

    @Override
    protected Class<?> findClass(String type) throws ClassNotFoundException {
        if (!type.startsWith("dev.lifekit.")) {
            return ORIGINAL.loadClass(type);
        }
        try (InputStream in = getResourceAsStream(type.replace('.', '/') + ".class")) {
            String file = new String(in.readAllBytes(), ISO_8859_1);
            String changed = type.equals(altered.getName()) ? change.apply(file) : file;
            if (changed == null) {
                throw new ClassNotFoundException(type);
            }
            return defineClass(type, changed.getBytes(ISO_8859_1), 0, changed.length());
        } catch (IOException e) {
            throw new ClassNotFoundException(type, e);
        }
    }
}
