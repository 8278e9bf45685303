package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.cli.support.Messages;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A command's standard streams, which tests replace. Results go to {@code out}, and everything else to {@code err}.
 *
 * @param showsProgress whether {@code err} is a terminal
 */
record Streams(InputStream in, OutputStream out, PrintStream err, boolean showsProgress) {
    @SuppressWarnings("SystemConsoleNull") // only Java 22 to 24 give a console without a terminal
    static Streams ofProcess() {
        // Java cannot tell whether standard error is a terminal, so the launcher says. The console is the best guess.
        String told = System.getProperty("life.progress");
        boolean terminal = told == null ? System.console() != null : Boolean.parseBoolean(told);
        // System.out would hide a full disk or a closed pipe.
        return new Streams(System.in, new FileOutputStream(FileDescriptor.out), System.err, terminal);
    }

    /** Prints a result, which may have several lines, and ends the last. */
    void println(String result) throws IOException {
        out.write((result + "\n").getBytes(UTF_8));
        out.flush();
    }

    /** Tells the user one line, on standard error. */
    void tell(String message) {
        err.println("life: " + Messages.printable(message));
    }
}
