package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "010|10",
                "1,234,567|1234567",
                "1_000|1000",
                "2^70|1180591620717411303424",
                "10^3|1000",
                "1e12|1000000000000",
                "2.50E+1|25"
            })
    void readsEverySpelling(String text, BigInteger expected) {
        assertThat(Counts.parse(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1.5", "1,5", "1.25e1", "1e-3", "2^", "2^3^4", "ten"})
    void refusesWhatIsNotAWholeNumber(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Counts.parse(text))
                .withMessageContaining("whole number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2e1000", "2^3322", "2^99999999999999999999", "1e2147483647", "999999999^3000"})
    void refusesWhatIsPastTheLimit(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Counts.parse(text))
                .withMessageContaining("limit");
    }

    @Test
    void takesTheLimitItself() {
        assertThat(Counts.parse("1e1000")).isEqualTo(BigInteger.TEN.pow(1000));
        assertThat(Counts.parse("2^3321").bitLength()).isEqualTo(3322);
    }
}
