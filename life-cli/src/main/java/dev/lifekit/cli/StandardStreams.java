package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.viewer.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A command's standard streams, which tests replace. Results go to {@code out}, and everything else to {@code err}.
 *
 * @param showsProgress whether {@code err} is a terminal
 */
record StandardStreams(InputStream in, OutputStream out, PrintStream err, boolean showsProgress) {
    /** Thrown when the program that reads our output has closed the pipe, as the Unix command {@code head} does. */
    static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1;
    }

    @SuppressWarnings("SystemConsoleNull") // System.console() can be null, except in Java 22 to 24
    static StandardStreams ofProcess() {
        // Java cannot tell whether standard error is a terminal, so the launcher script tells us in the property
        // life.progress. If that is not set, we guess from whether there is a console.
        String told = System.getProperty("life.progress");
        boolean terminal = told == null ? System.console() != null : Boolean.parseBoolean(told);
        // Avoid System.out, which swallows errors such as a full disk or a closed pipe.
        OutputStream out = detectingClosedPipes(new FileOutputStream(FileDescriptor.out));
        return new StandardStreams(System.in, out, System.err, terminal);
    }

    private static OutputStream detectingClosedPipes(FileOutputStream plain) {
        return new FilterOutputStream(plain) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    plain.write(bytes, offset, length);
                } catch (IOException e) {
                    // Find out whether the write failed because the program that reads our output has closed the pipe.
                    // The exception does not say: it has no error number, and its message may be in any language. But a
                    // pipe cannot run out of space, so any failure to write to a pipe means that it was closed.
                    throw isPipe(plain) ? new ClosedPipeException() : e;
                }
            }
        };
    }

    /** Tells whether {@code stream} is a pipe. Unlike a file or a device, a pipe cannot report a seek position. */
    private static boolean isPipe(FileOutputStream stream) {
        try {
            return stream.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }

    /** Prints a result, which may have several lines, followed by a line end. */
    void println(String result) throws IOException {
        out.write((result + "\n").getBytes(UTF_8));
        out.flush();
    }

    /** Prints one line for the user on standard error. */
    void tell(String message) {
        err.println("life: " + Text.printable(message));
    }
}
