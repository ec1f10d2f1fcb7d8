package isoterra.sim.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Tool;
import isoterra.sim.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipesTest {
    private static final String MARKS = ".LPSCAIG";
    private static final int[] ITEMS = {
        0, Blocks.LOG, Blocks.PLANKS, Items.STICK, Blocks.COBBLESTONE, Blocks.SAND, Items.IRON_INGOT, Blocks.GRAVEL
    };

    @Test
    void craftHasItsOwnFourteenRecipesAnywhereInTheGrid() {
        List<String> table = List.of(
                "... ... ..L 4 planks",
                "... .P. .P. 4 stick",
                "..P ..S ... 4 torch",
                "... .CC .CC 4 stone_bricks",
                "AA. AA. ... 4 bricks",
                "PPP P.P PPP 1 chest",
                "CCC C.C CCC 1 furnace",
                "PPP .S. .S. 1 pickaxe",
                ".P. .S. .S. 1 shovel",
                "..P ..P ..S 1 sword",
                "III .S. .S. 1 iron_pickaxe",
                "I.. S.. S.. 1 iron_shovel",
                ".I. .I. .S. 1 iron_sword",
                "... I.I .I. 1 bucket");
        assertEquals(table.size(), Recipes.offered(Rules.CRAFT).size());
        for (String row : table) {
            Stack result = match(row.substring(0, 11), Rules.CRAFT).result();
            assertEquals(row.substring(12), result.count() + " " + result.kind().name());
        }
    }

    @Test
    void aShapeMayBeMirroredButNotTurnedWrappedOrAddedTo() {
        assertEquals(match("GG. G.. ...", Rules.NATIVE), match("... .GG ..G", Rules.NATIVE));
        assertEquals("path", match("GG. .G. ...", Rules.NATIVE).result().kind().name());
        assertNull(match("G.. GG. ...", Rules.NATIVE));
        assertNull(match("..A A.. ...", Rules.NATIVE));
        assertNull(match("P.. P.. ..S", Rules.NATIVE));
        assertNull(match("III I.I ...", Rules.CRAFT));
    }

    @Test
    void noRecipeHidesAnotherOrUsesWhatItsGameLacks() {
        for (Rules rules : Rules.values()) {
            for (Recipe recipe : Recipes.offered(rules)) {
                assertEquals(
                        recipe,
                        Recipes.match(
                                recipe.grid().stream()
                                        .map(item -> Stack.of(item, 1))
                                        .toList(),
                                rules));
                assertTrue(recipe.result().kind().isOffered(rules));
                recipe.ingredients().forEach(item -> assertTrue(Items.get(item).isOffered(rules)));
            }
        }
    }

    @Test
    void theRegistriesAgree() {
        for (Block block : Blocks.palette()) {
            assertEquals(block.drop().isEmpty(), Items.dropOf(block).isEmpty(), block.name());
        }
        for (Item item : Items.offered(Rules.NATIVE)) assertEquals(item.tool(), Tool.ofCraftItem(item.id()));
        assertEquals(32, Items.offered(Rules.CRAFT).size());
        assertTrue(Items.isPlaceable(Blocks.SNOW, Rules.CRAFT) && Items.isPlaceable(Blocks.IRON_ORE, Rules.CRAFT));
        assertFalse(Items.isPlaceable(Blocks.GRAVEL, Rules.CRAFT) || Items.isPlaceable(Blocks.BEDROCK, Rules.NATIVE));
    }

    private static Recipe match(String rows, Rules rules) {
        return Recipes.match(
                rows.replace(" ", "")
                        .chars()
                        .mapToObj(mark -> Stack.of(ITEMS[MARKS.indexOf(mark)], 1))
                        .toList(),
                rules);
    }
}
