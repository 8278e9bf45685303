package dev.lifekit.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    @Test
    void tellsEscFromTheSequencesThatBeginWithIt() throws IOException {
        NonBlockingPumpReader terminal = NonBlocking.nonBlockingPumpReader();
        terminal.getWriter().write("\033[A\033OD\033[15~\033[200~3o!\033[201~r\033");
        Keyboard keyboard = new Keyboard(terminal);
        assertThat(keyboard.read(1000)).contains(new Keyboard.Arrow(0, -1));
        assertThat(keyboard.read(1000)).contains(new Keyboard.Arrow(-1, 0));
        assertThat(keyboard.read(1000)).as("F5").isEmpty();
        assertThat(keyboard.read(1000)).contains(new Keyboard.Pasted("3o!"));
        assertThat(keyboard.read(1000)).contains(new Keyboard.Typed('r'));
        assertThat(keyboard.read(1000)).contains(new Keyboard.Typed(Keyboard.ESCAPE));
        terminal.close();
        assertThatIOException().isThrownBy(() -> keyboard.read(1000));
    }
}
