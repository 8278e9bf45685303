package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.support.Budget;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** A driver over real engines and a fake clock, on which each kind of work takes the time that a test gives it. */
public final class Rig {
    double directGenerationNanos = 1000;
    double hashLifeGenerationNanos = 1;
    long snapshotNanos;
    boolean fingerprintsCollide;

    /** The backend of each engine that was made, in order. */
    final List<Backend> made = new ArrayList<>();

    final Driver driver;
    int snapshots;
    long generationsStepped;

    private long spent;
    private double presentRate;
    private long legStart;

    Rig(Backend backend, LifeRule rule, Topology topology, Pattern pattern) {
        Settings settings = settings(backend, rule, topology, 1 << 28);
        driver = new Driver(settings, Budget.ofUniverse(settings.memoryLimit()), this::now, this::create);
        driver.apply(Edit.reset(Internals.layersOf(pattern)));
    }

    static Rig auto(Pattern pattern) {
        return new Rig(Backend.AUTO, LifeRule.CONWAY, Topology.plane(), pattern);
    }

    /** Returns a copy of a driver that reads another clock. */
    public static Driver onClock(Driver original, LongSupplier clock) {
        Settings settings = original.settings();
        Driver copy = new Driver(settings, Budget.ofUniverse(settings.memoryLimit()), clock, Engines::create);
        copy.restore(original.snapshot(), original.run().exactGeneration());
        return copy;
    }

    static Settings settings(Backend backend, LifeRule rule, Topology topology, long memoryLimit) {
        return new Settings(
                Internals.dynamicsOf(rule, topology),
                Internals.surfaceOf(topology),
                backend,
                true,
                1,
                Runnable::run,
                memoryLimit);
    }

    long now() {
        return presentRate == 0 ? spent : spent + (long) (presentRate * (double) (generation() - legStart));
    }

    long generation() {
        return driver.run().generation();
    }

    Backend backend() {
        return driver.engine().backend();
    }

    Pattern cells() {
        return Internals.patternOf(driver.snapshot());
    }

    void stepFor(long nanos, long generations) {
        driver.run().start(generations, nanos);
        driver.advance();
    }

    private Engine create(Backend backend, Setup setup) {
        made.add(backend);
        Engine engine = Engines.create(backend, setup);
        return (Engine) Proxy.newProxyInstance(
                Engine.class.getClassLoader(),
                new Class<?>[] {Engine.class},
                (proxy, method, arguments) -> call(engine, method, arguments));
    }

    private Object call(Engine engine, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("advance")) {
            advance(engine, (Run) arguments[0]);
            return null;
        }
        if (method.getName().equals("fingerprint") && fingerprintsCollide) {
            return 0L;
        }
        if (method.getName().equals("snapshot")) {
            snapshots++;
            for (int part = 0; part < 1000; part++) {
                spent += snapshotNanos / 1000;
                ((Budget) arguments[0]).checkStop();
            }
        }
        try {
            return method.invoke(engine, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private void advance(Engine engine, Run run) {
        double rate = engine.backend() == Backend.HASHLIFE ? hashLifeGenerationNanos : directGenerationNanos;
        long first = run.generation();
        legStart = generation();
        presentRate = rate;
        try {
            engine.advance(run);
        } finally {
            presentRate = 0;
            generationsStepped += run.generation() - first;
            spent += (long) (rate * (double) (run.generation() - first));
        }
    }
}
