package dev.lifekit.internal.kernel;

/**
 * The JVM instructions that generated code uses (JVMS chapter 6). Adding 1 to the opcode of a load, a store or an
 * operator for ints gives the same instruction for longs.
 */
final class Opcode {
    static final int SIPUSH = 0x11;
    static final int LDC2_W = 0x14;
    static final int ILOAD = 0x15;
    static final int ALOAD = 0x19;
    static final int IALOAD = 0x2E;
    static final int AALOAD = 0x32;
    static final int ISTORE = 0x36;
    static final int ASTORE = 0x3A;
    static final int LASTORE = 0x50;
    static final int IADD = 0x60;
    static final int ISHL = 0x78;
    static final int IUSHR = 0x7C;
    static final int IAND = 0x7E;
    static final int IOR = 0x80;
    static final int IXOR = 0x82;
    static final int I2L = 0x85;
    static final int IF_ICMPNE = 0xA0;
    static final int IF_ICMPLT = 0xA1;
    static final int RETURN = 0xB1;
    static final int GETSTATIC = 0xB2;
    static final int INVOKEVIRTUAL = 0xB6;
    static final int INVOKESPECIAL = 0xB7;
    static final int INVOKESTATIC = 0xB8;
    static final int INVOKEINTERFACE = 0xB9;
    static final int CHECKCAST = 0xC0;

    private Opcode() {}

    /** Returns the opcode of an instruction for values of this type: an int, a long or a reference. */
    static int forType(String type, int forInt, int forReference) {
        return type.equals(Term.INT) ? forInt : type.equals(Term.LONG) ? forInt + 1 : forReference;
    }
}
