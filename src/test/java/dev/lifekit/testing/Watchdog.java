package dev.lifekit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * The timeout of every test in every module. It prints all stacks, kills the processes that the tests started, and ends the
 * JVM, which fails the build. Jupiter's own timeouts would not do: they cannot stop a thread that spins, and jqwik ignores them.
 *
 * <p>The build sets the limit, in the property {@code testTimeoutSeconds}. Without it, as in a debugger, there is none.
 */
public final class Watchdog implements TestExecutionListener {
    /** A test tagged {@code slow} gets this many times as long. */
    private static final int SLOW_FACTOR = 4;

    private final long seconds = Long.getLong("testTimeoutSeconds", 0);
    private final Timer timer = new Timer("watchdog", true);
    private TimerTask alarm;

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        Runtime.getRuntime().addShutdownHook(new Thread(Watchdog::killChildren));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        watch(test.getUniqueId(), test.getTags().contains(TestTag.create("slow")) ? SLOW_FACTOR * seconds : seconds);
    }

    /** Code also runs between two tests, for instance to make the arguments of the next. */
    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        watch("What follows " + test.getUniqueId(), seconds);
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        watch("", 0);
    }

    private synchronized void watch(String what, long limit) {
        if (alarm != null) {
            alarm.cancel();
        }
        if (limit > 0) {
            alarm = new TimerTask() {
                @Override
                public void run() {
                    halt(what + " did not end within " + limit + " s");
                }
            };
            timer.schedule(alarm, 1000 * limit);
        }
    }

    private static void halt(String message) {
        try {
            // Maven replaces System.err with a buffered stream, which the halt would cut short.
            PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
            Thread.getAllStackTraces().forEach((thread, stack) -> {
                err.println(thread);
                for (StackTraceElement frame : stack) {
                    err.println("\tat " + frame);
                }
            });
            err.println("TIMEOUT: " + message);
            killChildren();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void killChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}
