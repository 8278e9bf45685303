package dev.lifekit.io.internal.stream;

import dev.lifekit.internal.support.Stop;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip that never loses a member silently. The JDK's stream stops after a member if a pipe has no bytes ready, or if the
 * next member's header is cut short. Zeros after the last member are padding, as tapes and archives add it.
 */
final class Gunzip extends GZIPInputStream {
    private final Tail raw;
    private boolean reading;
    private long checksum;

    private Gunzip(Tail raw) throws IOException {
        super(raw, Sink.BUFFER_BYTES);
        this.raw = raw;
    }

    /** Closing the result leaves {@code in} open. */
    static InputStream of(InputStream in, Stop stop) throws IOException {
        return new Gunzip(new Tail(in, stop));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (reading) {
            // The JDK calls this again for each new member, and many empty ones would overflow the stack.
            checksum = 0;
            return 0;
        }
        int count;
        reading = true;
        try {
            do {
                count = super.read(into, offset, length);
            } while (count == 0 && length > 0);
        } finally {
            reading = false;
        }
        if (count >= 0) {
            checksum = crc.getValue();
        } else {
            // A member ends in its checksum and length, so a whole file ends in those of the last member read.
            raw.transferTo(OutputStream.nullOutputStream());
            if (!raw.endsWith(checksum | (inf.getBytesWritten() << Integer.SIZE))) {
                throw new ZipException("the bytes at the end are not a whole member");
            }
        }
        return count;
    }

    /** Remembers the last bytes read. It always claims that more are available, so that the JDK looks for another member. */
    private static final class Tail extends InputStream {
        private final InputStream in;
        private long total;

        /** The eight bytes that end with the last nonzero byte, which is the highest here. */
        private long lastBytes;

        /** How many zero bytes follow those, counted up to 8. */
        private int zeros;

        private final Stop stop;

        Tail(InputStream in, Stop stop) {
            this.in = in;
            this.stop = stop;
        }

        /** Whether the last bytes, apart from zeros, are these eight, lowest first. */
        boolean endsWith(long trailer) {
            int zeroBytes = Long.numberOfLeadingZeros(trailer) / Byte.SIZE;
            return zeros >= zeroBytes && (trailer == 0 || lastBytes >>> (Byte.SIZE * zeroBytes) == trailer);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            for (int i = offset; i < offset + count; i++) {
                note(into[i]);
            }
            total += Math.max(count, 0);
            if (total > Sink.BUFFER_BYTES) {
                stop.check();
            }
            return count;
        }

        private void note(byte next) {
            if (next == 0) {
                zeros = Math.min(zeros + 1, Long.BYTES);
                return;
            }
            for (; zeros > 0; zeros--) {
                lastBytes >>>= Byte.SIZE;
            }
            lastBytes = (lastBytes >>> Byte.SIZE) | ((long) next << (Long.SIZE - Byte.SIZE));
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
