package dev.lifekit.internal.kernel;

import java.io.ByteArrayOutputStream;

/**
 * A piece of a class file that is being written. Numbers are written with their high byte first. A number that does not
 * fit is refused with {@link IllegalArgumentException}, since its low bytes alone could make valid code that does
 * something else.
 */
final class Bytes {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Bytes u1(int value) {
        return write(value, 1, 0, 0xFF);
    }

    Bytes u2(int value) {
        return write(value, 2, 0, 0xFFFF);
    }

    Bytes s2(long value) {
        return write(value, 2, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    Bytes u4(int value) {
        return write(value, 4, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private Bytes write(long value, int length, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "A class file needs a number from " + least + " to " + most + " here, not " + value);
        }
        for (int i = length - 1; i >= 0; i--) {
            bytes.write((int) (value >> (Byte.SIZE * i)));
        }
        return this;
    }

    Bytes add(Bytes more) {
        bytes.write(more.toArray(), 0, more.size());
        return this;
    }

    int size() {
        return bytes.size();
    }

    byte[] toArray() {
        return bytes.toByteArray();
    }
}
