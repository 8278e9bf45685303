package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CensusCommandTest {
    private final SoupCensus expected = SoupSearch.builder().seed(-5).build().run(0, 20);

    @Test
    void printsATableThatThreadsDoNotChange() {
        Life census = Life.run("census", "--soups", 20, "--seed", -5);
        assertThat(census.out())
                .startsWith("20 soups of B3/S23 from seed -5 left "
                        + expected.census().total() + " objects")
                .containsPattern("\n +" + expected.census().count("xs4_33") + " +[\\d.]+% +\\d+  block +xs4_33\n");
        assertThat(Life.run("census", "--soups", 20, "--seed", -5, "--threads", 2))
                .isEqualTo(census);
    }

    @Test
    void everySampleSoupInTheJsonMakesItsObject() {
        JsonObject json = JsonParser.parseString(Life.run("census", "--soups", 20, "--seed", -5, "--json")
                        .out())
                .getAsJsonObject();
        assertThat(json.getAsJsonArray("objects"))
                .hasSize(expected.census().counts().size());
        for (JsonElement element : json.getAsJsonArray("objects")) {
            JsonObject object = element.getAsJsonObject();
            String code = object.get("apgcode").getAsString();
            assertThat(object.get("count").getAsLong())
                    .isEqualTo(expected.census().count(code));
            String soup = Life.run("census", "--show", object.get("sampleSoup"), "--seed", -5)
                    .out();
            assertThat(Life.runWithInput(soup, "identify", "-").out()).contains(code);
        }
    }

    @Test
    void listsSoupsThatDoNotSettle() {
        assertThat(Life.run("census", "--soups", 2, "--rule", "Seeds", "--max-population", 500)
                        .out())
                .endsWith("2 soups did not settle within 100,000 generations and 500 cells: 0, 1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--soups -1",
                "--soups 1e30",
                "--soups 1 --show 1",
                "--soups 1 --threads 0",
                "--soups 1 --seed x"
            })
    void refusesBadUsage(String options) {
        Life refused = Life.run((Object[]) ("census " + options).strip().split(" ", -1));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1);
    }
}
