package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.cli.support.Messages;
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

    StandardStreams {
        out = detectingClosedPipes(out);
    }

    @SuppressWarnings("SystemConsoleNull") // only Java 22 to 24 give a console without a terminal
    static StandardStreams ofProcess() {
        // Java cannot tell whether standard error is a terminal, so the launcher script sets this property. Without it,
        // we guess from whether there is a console.
        String told = System.getProperty("life.progress");
        boolean terminal = told == null ? System.console() != null : Boolean.parseBoolean(told);
        // Avoid System.out, which swallows errors such as a full disk or a closed pipe.
        return new StandardStreams(System.in, new FileOutputStream(FileDescriptor.out), System.err, terminal);
    }

    private static OutputStream detectingClosedPipes(OutputStream plain) {
        return new FilterOutputStream(plain) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    plain.write(bytes, offset, length);
                } catch (IOException e) {
                    // Java gives no error number, so we recognise a closed pipe by the operating system's message.
                    throw String.valueOf(e.getMessage()).contains("pipe") ? new ClosedPipeException() : e;
                }
            }
        };
    }

    /** Prints a result, which may have several lines, followed by a line end. */
    void println(String result) throws IOException {
        out.write((result + "\n").getBytes(UTF_8));
        out.flush();
    }

    /** Prints one line for the user on standard error. */
    void tell(String message) {
        err.println("life: " + Messages.printable(message));
    }
}
