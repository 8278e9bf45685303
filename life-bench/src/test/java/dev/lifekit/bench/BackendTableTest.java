package dev.lifekit.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import org.junit.jupiter.api.Test;

class BackendTableTest {
    private final BackendTable table = new BackendTable();

    @Test
    void aRowHasEachTimeInItsOwnUnitAndAWinnerOtherThanAuto() {
        table.add("A gun", Backend.AUTO, 0.000_25, 0.000_01);
        table.add("A gun", Backend.SPARSE, 2.5, 1);
        table.add("A gun", Backend.HASHLIFE, 0.001_234, 0.000_1);
        assertThat(table.text()).startsWith("""
                Work     AUTO  DENSE   SPARSE  BIT_PARALLEL  HASHLIFE  Fastest
                A gun  250 us      -  ~2.50 s             -   1.23 ms  HASHLIFE
                """);
    }

    @Test
    void timesWhoseErrorsOverlapHaveNoWinner() {
        table.add("A soup", Backend.DENSE, 9, 1);
        table.add("A soup", Backend.SPARSE, 2, 0.6);
        table.add("A soup", Backend.BIT_PARALLEL, 1, 0.5);
        assertThat(table.text()).contains("  BIT_PARALLEL or SPARSE: the error is too large to tell\n");
    }

    @Test
    void anUnknownErrorGivesNoWinner() {
        table.add("A soup", Backend.DENSE, 9, Double.NaN);
        table.add("A soup", Backend.SPARSE, 2, Double.NaN);
        assertThat(table.text()).contains("SPARSE or DENSE: the error is too large to tell");
    }

    @Test
    void otherBenchmarksGetNoTable() {
        assertThat(table.text()).isEmpty();
    }
}
