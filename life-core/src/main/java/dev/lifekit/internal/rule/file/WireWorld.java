package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.support.Budget;

/** The one rule file that is built in. */
public final class WireWorld {
    public static final RuleFile FILE = RuleFile.read("""
            @RULE WireWorld
            An electron's head (1) becomes its tail (2), and the tail becomes wire (3).
            Wire becomes a head beside one or two heads.
            @TABLE
            n_states:4
            neighborhood:Moore
            symmetries:permute
            var a={0,1,2,3}
            var b={a}
            var c={a}
            var d={a}
            var e={a}
            var f={a}
            var g={a}
            var h={a}
            1, a,b,c,d,e,f,g,h, 2
            2, a,b,c,d,e,f,g,h, 3
            3, 1,1,1,d,e,f,g,h, 3
            3, 1,b,c,d,e,f,g,h, 1
            @COLORS
            1  64 160 255
            2 255 255 255
            3 208 112  16
            """, Budget.ofHeap());

    private WireWorld() {}

    public static boolean is(RuleFile file) {
        return file.name().equals("WireWorld") && file.text().equals(FILE.text());
    }
}
