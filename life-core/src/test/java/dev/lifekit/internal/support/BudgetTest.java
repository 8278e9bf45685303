package dev.lifekit.internal.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lifekit.LimitExceededException;
import org.junit.jupiter.api.Test;

class BudgetTest {
    @Test
    void scopesShareOneLimitUntilTheyAreClosed() {
        Budget whole = Budget.of("The job", 10_000, Stop.NEVER);
        Budget other = whole.open();
        try (Budget scope = whole.open()) {
            scope.open().longs(1000);
            assertThatThrownBy(() -> other.longs(251)).hasMessage("The job needs more than the memory limit of 10 KB");
            other.longs(250);
            assertThat(whole.available()).isZero();
        }
        assertThat(whole.held()).isEqualTo(2000);
    }

    @Test
    void borrowingIsCheckedButNotCharged() {
        Budget budget = Budget.of("The job", 1000, Stop.NEVER);
        budget.borrow(1000);
        budget.charge(1);
        assertThatThrownBy(() -> budget.borrow(1000)).isInstanceOf(LimitExceededException.class);
        assertThat(budget.held()).isEqualTo(1);
    }

    @Test
    void onlyAJobThatGrowsLargeIsStopped() {
        Budget budget = Budget.ofHeap(() -> true).open();
        budget.longs(1000);
        assertThatThrownBy(() -> budget.longs(100_000)).isInstanceOf(Stopped.class);
    }

    @Test
    void aFullHeapIsToldFromWorkThatIsTooLarge() {
        OutOfMemoryError error = new OutOfMemoryError();
        Budget budget = Budget.ofUniverse(1000, () -> {
            throw error;
        });
        assertThat(refusalOf(() -> budget.longs(1)))
                .matches(LimitExceededException::isHeapFull)
                .cause()
                .isSameAs(error);
        assertThat(refusalOf(() -> budget.longs(1000)).isHeapFull()).isFalse();
        assertThat(refusalOf(() -> Budget.ofHeap().charge(Heap.SIZE)).isHeapFull())
                .isFalse();

        assertThat(budget.held()).isZero();
    }

    @Test
    void aShortageIsFoundInsideTheErrorThatWrapsIt() {
        assertThat(refusalOf(() -> fail(new BootstrapMethodError(new OutOfMemoryError())))
                        .isHeapFull())
                .isTrue();
        assertThat(refusalOf(() -> fail(new StackOverflowError())))
                .matches(refusal -> !refusal.isHeapFull())
                .hasCauseInstanceOf(StackOverflowError.class);
        assertThatThrownBy(() -> fail(new NoSuchMethodError())).isInstanceOf(NoSuchMethodError.class);
    }

    private static void fail(Error error) {
        Guard.call(() -> {
            throw error;
        });
    }

    private static LimitExceededException refusalOf(Runnable work) {
        return assertThrows(LimitExceededException.class, work::run);
    }
}
