package dev.lifekit.io.internal.stream;

import dev.lifekit.internal.support.Stop;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Decompresses gzip without ever dropping data silently. A gzip file is a series of <em>members</em>, which are
 * compressed separately. The JDK's stream stops after a member, with no error, if a pipe has no bytes ready or if the
 * next member's header is cut short. Zeros after the last member are accepted, because tapes and archives add them as
 * padding.
 */
final class Gunzip extends GZIPInputStream {
    private final TrailerRecorder raw;
    private boolean reading;
    private long checksum;

    private Gunzip(TrailerRecorder raw) throws IOException {
        super(raw, Sink.BUFFER_BYTES);
        this.raw = raw;
    }

    /** Returns a stream of the decompressed bytes of {@code in}. Closing it leaves {@code in} open. */
    static InputStream of(InputStream in, Stop stop) throws IOException {
        return new Gunzip(new TrailerRecorder(in, stop));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (reading) {
            // This is a recursive call, which the JDK makes for each new member (a separately compressed part of a gzip
            // file). Many empty members would overflow the stack, so return at once and let the outer call's loop
            // continue.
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
            // Every member (a separately compressed part of a gzip file) ends with its checksum and length. If the file
            // is complete, its last bytes are those of the last member that was decompressed.
            raw.transferTo(OutputStream.nullOutputStream());
            if (!raw.endsWith(checksum | (inf.getBytesWritten() << Integer.SIZE))) {
                throw new ZipException("the bytes at the end are not a whole member");
            }
        }
        return count;
    }

    /**
     * Passes on the compressed bytes, and remembers the last ones read. It always claims that more are available, so
     * that the JDK looks for another member (a separately compressed part of the file).
     */
    private static final class TrailerRecorder extends InputStream {
        private final InputStream in;
        private long total;

        /** The last eight bytes that were read, ignoring any zeros at the end. The latest byte is in the top bits. */
        private long lastBytes;

        /** How many zero bytes have been read since the last nonzero byte, counted up to 8. */
        private int zeros;

        private final Stop stop;

        TrailerRecorder(InputStream in, Stop stop) {
            this.in = in;
            this.stop = stop;
        }

        /**
         * Whether the input ends with the eight bytes of {@code trailer}, lowest byte first, followed by any number of
         * zeros.
         */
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
