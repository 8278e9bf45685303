package dev.lifekit.internal.engine;

import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Counts the cells at most once in each generation, so that a loop of edits may ask for the population after every one. */
public final class PopulationKeeper extends ForwardingEngine {
    private final Engine engine;
    private @Nullable BigInteger known;
    private boolean stepping; // a listener may ask in the middle of a step

    public PopulationKeeper(Engine engine) {
        this.engine = engine;
    }

    @Override
    protected Engine current() {
        return engine;
    }

    @Override
    public BigInteger population() {
        BigInteger population = known != null ? known : engine.population();
        known = stepping ? null : population;
        return population;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        if (engine.isAlive(x, y) != alive) {
            engine.set(x, y, alive);
            known = known == null ? null : known.add(BigInteger.valueOf(alive ? 1 : -1));
        }
    }

    @Override
    public void place(Quadtree cells) {
        known = null;
        engine.place(cells);
    }

    @Override
    public void advance(Run run) {
        known = null;
        stepping = true;
        try {
            engine.advance(run);
        } finally {
            stepping = false;
        }
    }

    @Override
    public void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        known = null; // its visitors are called once the cells are final
        engine.advanceAndCompare(run, births, deaths);
    }
}
