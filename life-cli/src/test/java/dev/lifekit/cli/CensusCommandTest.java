package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import java.util.Map;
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

    @Test
    void takesAFirstSoupASizeAndADensity() {
        SoupCensus range =
                SoupSearch.builder().size(9, 20).density(0.375).build().run(7, 3);
        JsonObject json = json("--first 7 --soups 3 --size 9x20 --density 37.5%");
        assertThat(json).isEqualTo(json("--first 7 --soups 3 --size 9X20 --density .375"));
        assertThat(json.get("nextSoup").getAsLong()).isEqualTo(10);
        assertThat(json.getAsJsonArray("longestLived"))
                .extracting(JsonElement::getAsJsonObject)
                .extracting(soup -> Map.entry(
                        soup.get("soup").getAsLong(), soup.get("lifespan").getAsLong()))
                .containsExactlyElementsOf(range.longestLived().entrySet());
        assertThat(json.getAsJsonArray("rarestFinds"))
                .extracting(JsonElement::getAsString)
                .isEqualTo(range.rarestFinds());
    }

    @Test
    void showsAndRunsCataloguesSoups() {
        // The soup's first rows, as apgsearch 5.43 makes them.
        assertThat(Life.run("census", "--root", "lifekit", "--show", 0).out()).contains("o3bobob3o2b2o$2ob2o4b2ob2o$");
        assertThat(Life.run("census", "--root", "a\033b", "--symmetry", "D4_+2", "--soups", 1)
                        .out())
                .startsWith("1 soup of B3/S23 from root a?b with symmetry D4_+2 left ");
    }

    /** The block-laying switch engine has period 288, and lays eight blocks in each. */
    @Test
    void reportsASoupThatGrows() {
        assertThat(Life.run("census", "--seed", 1, "--first", 99187, "--soups", 1)
                        .out())
                .contains("Soup 99187:\n  Grows as a puffer of period 288", "8 block.", "1 growing soup also left");
        JsonObject soup = json("--seed 1 --first 99187 --soups 1")
                .getAsJsonArray("growingSoups")
                .get(0)
                .getAsJsonObject();
        assertThat(soup.get("soup").getAsLong()).isEqualTo(99187);
        assertThat(soup.get("growth").toString()).contains("\"period\":288", "\"proved\":true");
        assertThat(soup.getAsJsonArray("objects")).isNotEmpty();
    }

    @Test
    void anInterruptPrintsTheCountsAndWhereToGoOn() {
        Thread.currentThread().interrupt();
        Life stopped = Life.run("census", "--first", 40, "--soups", 1000);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stopped.status()).isEqualTo(1);
        assertThat(stopped.out()).startsWith("0 soups of B3/S23");
        assertThat(stopped.err()).contains("go on with --first 40 --soups 1000");
    }

    private static JsonObject json(String options) {
        Life census = Life.run((Object[]) ("census --json " + options).split(" ", -1));
        return JsonParser.parseString(census.out()).getAsJsonObject();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--soups -1",
                "--soups 1e30",
                "--soups 1 --show 1",
                "--soups 1 --threads 0",
                "--soups 1 --seed x",
                "--show 1 --first 1",
                "--soups 2^62 --first 2^62",
                "--soups 1 --size 0",
                "--soups 1 --size 4x",
                "--soups 1 --density 50",
                "--soups 1 --density half",
                "--soups 1 --symmetry D8_1",
                "--soups 1 --root a --symmetry D9",
                "--soups 1 --root a --seed 0"
            })
    void refusesBadUsage(String options) {
        Life refused = Life.run((Object[]) ("census " + options).strip().split(" ", -1));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1);
    }
}
