package dev.lifekit.io.internal.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip that never loses a member silently. The JDK's stream stops after a member if a pipe has no bytes ready, or if the
 * next member's header is cut short.
 */
final class Gunzip extends GZIPInputStream {
    private final Tail raw;

    private Gunzip(Tail raw) throws IOException {
        super(raw, Sink.BUFFER_BYTES);
        this.raw = raw;
    }

    /** Closing the result leaves {@code in} open. */
    static InputStream of(InputStream in) throws IOException {
        return new Gunzip(new Tail(in));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        if (count < 0) {
            // A member ends in its own length, so a whole file ends in that of the last member read.
            raw.transferTo(OutputStream.nullOutputStream());
            if (raw.lastInt != (int) inf.getBytesWritten()) {
                throw new ZipException("the bytes at the end are not a whole member");
            }
        }
        return count;
    }

    /** Remembers its last four bytes, and always claims to have more. */
    private static final class Tail extends InputStream {
        private final InputStream in;
        private int lastInt;

        Tail(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            for (int i = Math.max(count - Integer.BYTES, 0); i < count; i++) {
                lastInt = (lastInt >>> 8) | (into[offset + i] << 24);
            }
            return count;
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
