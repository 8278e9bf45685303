import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;

/** Uses enough of the library to show whether it works in an unusual runtime. Each rule runs until it would be compiled. */
public final class Tour {
    private Tour() {}

    public static void main(String[] args) throws Exception {
        for (String rule : new String[] {"B3/S23", "B36/S23"}) {
            Universe board = Universe.builder()
                    .rule(LifeRule.parse(rule))
                    .topology(Topology.torus(512, 512))
                    .pattern(Pattern.random(512, 512, 0.5, 1))
                    .backend(Backend.BIT_PARALLEL)
                    .build();
            board.step(1000);
            System.out.println(rule + " " + board.population() + " " + board.kernel() + ": " + board.kernelReason());
        }
        for (Backend backend : Backend.values()) {
            Universe plane = Universe.builder().pattern(Patterns.R_PENTOMINO).backend(backend).build();
            plane.step(1103);
            System.out.println("R-pentomino " + plane.population());
        }
        Universe brain = Universe.builder()
                .rule(LifeRule.parse("Brian's Brain"))
                .topology(Topology.torus(320, 180))
                .pattern(Pattern.random(120, 60, 0.3, 1).moveTo(100, 60))
                .build();
        brain.step(3600);
        System.out.println("Brian's Brain " + brain.population());
        System.out.println("First " + Patterns.catalogue().get(0).kind() + ", " + LifeRule.parse("quadlife"));
        System.out.println("Plaintext loses " + PatternFormat.PLAINTEXT.losses(PatternFile.of(brain)));
        String text = PatternFiles.toText(PatternFile.of(Patterns.GLIDER), PatternFormat.MACROCELL);
        Universe glider = Universe.of(PatternFiles.parse(text).pattern());
        System.out.println(Analysis.identify(glider, SearchLimit.DEFAULT).orElseThrow().apgcode());
    }
}
