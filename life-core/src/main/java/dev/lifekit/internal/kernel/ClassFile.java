package dev.lifekit.internal.kernel;

import dev.lifekit.internal.support.Platform;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Writes a class that implements {@code ObjIntConsumer}. It supports only the parts of the class file format (JVMS
 * chapter 4) that such a class needs. Java 17 has no public API for writing class files.
 */
final class ClassFile {
    /** The most slots for local variables. The instructions used here give a slot's number in one byte. */
    static final int MOST_LOCALS = 256;

    private static final int JAVA_17 = 61;
    private static final int PUBLIC = 0x01;
    private static final int MOST_STACK = 16;

    private static final int UTF8_ENTRY = 1;
    private static final int LONG_ENTRY = 5;
    private static final int CLASS_ENTRY = 7;
    private static final int FIELD_ENTRY = 9;
    private static final int METHOD_ENTRY = 10;
    private static final int INTERFACE_METHOD_ENTRY = 11;
    private static final int NAME_AND_TYPE_ENTRY = 12;

    private final Bytes pool = new Bytes();
    private final Map<String, Integer> entries = new HashMap<>();
    private int nextEntry = 1;

    /** Returns the whole file, given the code of {@code accept} and its {@code StackMapTable}. */
    byte[] finish(Bytes code, Bytes frames) {
        Bytes constructor = new Bytes().u1(Opcode.ALOAD).u1(0);
        constructor.u1(Opcode.INVOKESPECIAL).u2(method("java/lang/Object", "<init>", "()V"));
        Bytes body =
                new Bytes().u2(PUBLIC).u2(type(Platform.generatedClassName())).u2(type("java/lang/Object"));
        body.u2(1).u2(type("java/util/function/ObjIntConsumer"));
        body.u2(0); // the number of fields
        body.u2(2); // the number of methods
        body.add(methodInfo("accept", "(Ljava/lang/Object;I)V", code, frames));
        body.add(methodInfo("<init>", "()V", constructor, new Bytes().u2(0)));
        body.u2(0); // the number of attributes
        return new Bytes()
                .u4(0xCAFEBABE)
                .u4(JAVA_17)
                .u2(nextEntry)
                .add(pool)
                .add(body)
                .toArray();
    }

    private Bytes methodInfo(String name, String descriptor, Bytes code, Bytes frames) {
        Bytes attribute = new Bytes().u2(MOST_STACK).u2(MOST_LOCALS);
        attribute.u4(code.size() + 1).add(code).u1(Opcode.RETURN).u2(0); // no exception handlers
        attribute.add(soleAttribute("StackMapTable", frames));
        return new Bytes().u2(PUBLIC).u2(text(name)).u2(text(descriptor)).add(soleAttribute("Code", attribute));
    }

    private Bytes soleAttribute(String name, Bytes attribute) {
        return new Bytes().u2(1).u2(text(name)).u4(attribute.size()).add(attribute);
    }

    int field(String owner, String name, String descriptor) {
        return pair(FIELD_ENTRY, type(owner), pair(NAME_AND_TYPE_ENTRY, text(name), text(descriptor)));
    }

    int method(String owner, String name, String descriptor) {
        return pair(METHOD_ENTRY, type(owner), pair(NAME_AND_TYPE_ENTRY, text(name), text(descriptor)));
    }

    int interfaceMethod(String owner, String name, String descriptor) {
        return pair(INTERFACE_METHOD_ENTRY, type(owner), pair(NAME_AND_TYPE_ENTRY, text(name), text(descriptor)));
    }

    /**
     * Returns the constant pool index of a type, given the name of a class or the descriptor of a class or an array.
     */
    int type(String name) {
        int text = text(name.startsWith("L") && name.endsWith(";") ? name.substring(1, name.length() - 1) : name);
        return entry(new Bytes().u1(CLASS_ENTRY).u2(text), 1);
    }

    int constant(long value) {
        return entry(new Bytes().u1(LONG_ENTRY).u4((int) (value >> 32)).u4((int) value), 2);
    }

    private int text(String ascii) {
        Bytes entry = new Bytes().u1(UTF8_ENTRY).u2(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            if (ascii.charAt(i) == 0 || ascii.charAt(i) > 0x7F) {
                throw new IllegalArgumentException("A generated class can have only ASCII names, not " + ascii);
            }
            entry.u1(ascii.charAt(i));
        }
        return entry(entry, 1);
    }

    private int pair(int tag, int first, int second) {
        return entry(new Bytes().u1(tag).u2(first).u2(second), 1);
    }

    private int entry(Bytes entry, int slots) {
        Integer known = entries.putIfAbsent(new String(entry.toArray(), StandardCharsets.ISO_8859_1), nextEntry);
        if (known != null) {
            return known;
        }
        pool.add(entry);
        nextEntry += slots;
        return nextEntry - slots;
    }
}
