package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

/** What does not fit in a class file is refused, and never cut down to something that would run with another meaning. */
class GeneratorTest {
    private final Generator out = new Generator();
    private final Term words = out.array(0, long[].class);

    private long[] run(long... array) throws ReflectiveOperationException {
        out.load().accept(new Object[] {array}, 0);
        return array;
    }

    @Test
    void anIntConstantMustFitInAShort() throws ReflectiveOperationException {
        for (int tooLarge : new int[] {Short.MAX_VALUE + 1, Short.MIN_VALUE - 1, 1 << 16}) {
            assertThatIllegalArgumentException().isThrownBy(() -> out.number(tooLarge));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> out.count().plus(1L << 32));
        Term one = out.number(Short.MIN_VALUE).plus(Short.MAX_VALUE).plus(2);
        out.store(words, one, words.at(out.number(0)));
        assertThat(run(7, 0)).containsExactly(7, 7);
    }

    @Test
    void variablesMayFillAllTheSlotsAndNoMore() throws ReflectiveOperationException {
        // Four of the 256 slots are taken, and a long needs two.
        Term last = words.at(out.number(0));
        for (int i = 0; i < 126; i++) {
            last = out.let(last.plus(1));
        }
        out.store(words, out.number(0), last);
        assertThatIllegalArgumentException().isThrownBy(() -> out.let(out.number(0)));
        assertThat(run(0)).containsExactly(126);
    }

    @Test
    void aLongNeedsBothOfItsSlots() {
        for (int i = 0; i < 251; i++) {
            out.let(out.number(0));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> out.let(words.at(out.number(0))));
    }

    @Test
    void aLoopMustBeShortEnoughToJumpOver() {
        Term index = out.let(out.number(0));
        int loop = out.beginLoop();
        for (int i = 0; i < 5000; i++) {
            out.set(index, index.plus(0)); // eight bytes
        }
        assertThatIllegalArgumentException().isThrownBy(() -> out.repeatUpTo(loop, index, 1, out.count()));
    }

    @Test
    void theConstantPoolIsFiniteAndItsNamesAreAscii() {
        ClassFile file = new ClassFile();
        assertThatIllegalArgumentException().isThrownBy(() -> file.type("caf\u00e9"));
        assertThatIllegalArgumentException().isThrownBy(() -> {
            for (long value = 0; value <= 1 << 15; value++) {
                Term.constant(file, Term.LONG, value);
            }
        });
    }
}
