package dev.lifekit.internal.kernel;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * Writes and loads the body of a {@link Loop}: a class whose one method is a setup followed by a do-while loop. This is
 * all that is needed of the class file format (JVMS chapter 4); Java 17 has no public API for it.
 */
final class LoopClassFile {
    // The locals: the two parameters, the arrays and the mask that the first holds, and the loop's counter.
    private static final int ARRAYS = 1;
    private static final int END = 2;
    static final int CELLS = 3;
    static final int NEXT = 4;
    static final int ABOVE = 5;
    static final int BELOW = 6;
    static final int KEEP = 7;
    static final int INDEX = 9;
    static final int FIRST_FREE_LOCAL = 10;

    private static final int JAVA_17 = 61;
    private static final int PUBLIC = 0x01;
    private static final int MOST_STACK = 8;
    private static final int MOST_LOCALS = 256;
    private static final int ROOM = 8192;

    private static final int UTF8_ENTRY = 1;
    private static final int CLASS_ENTRY = 7;
    private static final int FIELD_ENTRY = 9;
    private static final int METHOD_ENTRY = 10;
    private static final int NAME_AND_TYPE_ENTRY = 12;

    private static final byte FULL_FRAME = (byte) 255;
    private static final byte INT_ITEM = 1;
    private static final byte LONG_ITEM = 4;
    private static final byte OBJECT_ITEM = 7;

    private final ByteBuffer pool = ByteBuffer.allocate(ROOM);
    private final Map<String, Short> entries = new HashMap<>();
    private ByteBuffer code = ByteBuffer.allocate(ROOM);
    private final short thisClass = type(HiddenClasses.NAME);
    private int loopStart;

    /** Appends an instruction whose operands are single bytes. */
    void emit(Opcode opcode, int... operands) {
        code.put(opcode.value());
        for (int operand : operands) {
            code.put((byte) operand);
        }
    }

    void getStatic(String owner, String name, String descriptor) {
        code.put(Opcode.GETSTATIC.value()).putShort(member(FIELD_ENTRY, owner, name, descriptor));
    }

    void invoke(Opcode opcode, String owner, String name, String descriptor) {
        code.put(opcode.value()).putShort(member(METHOD_ENTRY, owner, name, descriptor));
    }

    /** Starts the loop at index 1. */
    void beginLoop() {
        for (int[] move :
                new int[][] {{Loop.CELLS, CELLS}, {Loop.NEXT, NEXT}, {Loop.ABOVE, ABOVE}, {Loop.BELOW, BELOW}}) {
            pushArray(move[0]);
            emit(Opcode.ASTORE, move[1]);
        }
        pushArray(Loop.KEEP);
        emit(Opcode.ICONST_0);
        emit(Opcode.LALOAD);
        emit(Opcode.LSTORE, KEEP);
        emit(Opcode.ICONST_1);
        emit(Opcode.ISTORE, INDEX);
        loopStart = code.position();
    }

    private void pushArray(int number) {
        emit(Opcode.ALOAD, ARRAYS);
        code.put(Opcode.CHECKCAST.value()).putShort(type("[[J"));
        emit(Opcode.BIPUSH, number);
        emit(Opcode.AALOAD);
    }

    /** Ends the loop and the method, and returns an instance of the class. */
    @SuppressWarnings("unchecked") // the class was written just now to take long[][]
    ObjIntConsumer<long[][]> endLoop(int stride) throws ReflectiveOperationException {
        emit(Opcode.IINC, INDEX, stride);
        emit(Opcode.ILOAD, INDEX);
        emit(Opcode.ILOAD, END);
        int back = loopStart - code.position();
        emit(Opcode.IF_ICMPLT, back >> 8, back);
        emit(Opcode.RETURN);
        return (ObjIntConsumer<long[][]>) HiddenClasses.instantiate(toBytes());
    }

    private byte[] toBytes() {
        ByteBuffer body = ByteBuffer.allocate(2 * ROOM);
        body.putShort((short) PUBLIC).putShort(thisClass).putShort(type("java/lang/Object"));
        body.putShort((short) 1).putShort(type("java/util/function/ObjIntConsumer"));
        body.putShort((short) 0); // fields
        body.putShort((short) 2); // methods
        putMethod(body, "accept", "(Ljava/lang/Object;I)V", frameAtLoopStart());
        code = ByteBuffer.allocate(ROOM);
        emit(Opcode.ALOAD, 0);
        invoke(Opcode.INVOKESPECIAL, "java/lang/Object", "<init>", "()V");
        emit(Opcode.RETURN);
        putMethod(body, "<init>", "()V", new byte[2]);
        body.putShort((short) 0); // attributes

        ByteBuffer file = ByteBuffer.allocate(4 * ROOM).putInt(0xCAFEBABE).putInt(JAVA_17);
        return contents(
                file.putShort((short) (entries.size() + 1)).put(contents(pool)).put(contents(body)));
    }

    private void putMethod(ByteBuffer body, String name, String descriptor, byte[] frames) {
        ByteBuffer attribute = ByteBuffer.allocate(2 * ROOM);
        attribute.putShort((short) MOST_STACK).putShort((short) MOST_LOCALS);
        attribute.putInt(code.position()).put(contents(code)).putShort((short) 0); // no exception handlers
        putSoleAttribute(attribute, "StackMapTable", frames);
        body.putShort((short) PUBLIC).putShort(text(name)).putShort(text(descriptor));
        putSoleAttribute(body, "Code", contents(attribute));
    }

    private void putSoleAttribute(ByteBuffer target, String name, byte[] attribute) {
        target.putShort((short) 1).putShort(text(name)).putInt(attribute.length).put(attribute);
    }

    /** The verifier must be told the types of the locals at every jump's target. The long counts as one. */
    private byte[] frameAtLoopStart() {
        ByteBuffer frames = ByteBuffer.allocate(ROOM).putShort((short) 1);
        frames.put(FULL_FRAME).putShort((short) loopStart).putShort((short) (FIRST_FREE_LOCAL - 1));
        frames.put(OBJECT_ITEM).putShort(thisClass);
        frames.put(OBJECT_ITEM).putShort(type("java/lang/Object")).put(INT_ITEM);
        for (int local = CELLS; local <= BELOW; local++) {
            frames.put(OBJECT_ITEM).putShort(type("[J"));
        }
        frames.put(LONG_ITEM).put(INT_ITEM);
        return contents(frames.putShort((short) 0)); // an empty stack
    }

    private short member(int tag, String owner, String name, String descriptor) {
        return entry(tag, type(owner), entry(NAME_AND_TYPE_ENTRY, text(name), text(descriptor)));
    }

    private short type(String name) {
        return entry(CLASS_ENTRY, text(name));
    }

    private short text(String ascii) {
        if (!entries.containsKey(ascii)) {
            pool.put((byte) UTF8_ENTRY).putShort((short) ascii.length()).put(ascii.getBytes(StandardCharsets.US_ASCII));
        }
        return number(ascii);
    }

    private short entry(int tag, short... parts) {
        String key = tag + Arrays.toString(parts);
        if (!entries.containsKey(key)) {
            pool.put((byte) tag);
            for (short part : parts) {
                pool.putShort(part);
            }
        }
        return number(key);
    }

    private short number(String key) {
        short next = (short) (entries.size() + 1);
        Short known = entries.putIfAbsent(key, next);
        return known == null ? next : known;
    }

    @SuppressWarnings("ByteBufferBackingArray") // every buffer here comes from allocate
    private static byte[] contents(ByteBuffer buffer) {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }
}
