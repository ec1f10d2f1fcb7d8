package isoterra.client.texture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every tile of the game, by name. A tile's place in the list is its layer in the texture array. Immutable. */
public final class Tiles {
    /** How many pictures there are of a block being mined. */
    public static final int CRACK_STAGES = 10;
    /** How many there are of smoke blowing away. They are layers in a row, from {@code puff_0}. */
    public static final int PUFF_STAGES = 8;

    public static final Tiles STANDARD = new Tiles();

    private final List<Tile> tiles = new ArrayList<>();
    private final Map<String, Integer> layers = new HashMap<>();
    private final int turningCount;
    private final int firstTool;
    private final int toolsEnd;

    /** Paints them all. */
    Tiles() {
        add("dirt", NatureTiles.dirt());
        add("grass_top", NatureTiles.grassTop());
        add("sand", NatureTiles.sand());
        add("snow", NatureTiles.snow());
        add("gravel", NatureTiles.gravel());
        add("bedrock", NatureTiles.bedrock());
        WildsTiles.addFloors(this::add);
        turningCount = tiles.size();

        add("dirt+grass_side_overlay", NatureTiles.grassSide());
        add("stone", NatureTiles.stone());
        add("sandstone", NatureTiles.sandstone());
        add("ice", NatureTiles.ice());
        add("cobblestone", NatureTiles.cobblestone());
        add("log_side", NatureTiles.bark());
        add("log_top", NatureTiles.logTop());
        add("leaves", NatureTiles.leaves());
        add("coal_ore", NatureTiles.ore(Ramp.COAL));
        add("iron_ore", NatureTiles.ore(Ramp.RUST));

        WildsTiles.addOthers(this::add);
        FarmTiles.addAll(this::add);
        DepthTiles.addAll(this::add);

        add("planks", CraftedTiles.planks());
        add("bricks", CraftedTiles.bricks());
        add("stone_bricks", CraftedTiles.stoneBricks());
        add("glass", CraftedTiles.glass());
        BuildingTiles.addAll(this::add);
        WoolTiles.addAll(this::add);
        add("torch", CraftedTiles.torch());
        add("chest_top", CraftedTiles.chestTop());
        add("chest_side", CraftedTiles.chestSide());
        add("chest_front", CraftedTiles.chestFront());
        add("tnt_top", CraftedTiles.tntTop());
        add("tnt_side", CraftedTiles.tntSide());
        add("tnt_bottom", CraftedTiles.tntBottom());
        add("furnace_top", CraftedTiles.furnaceTop());
        add("furnace_side", CraftedTiles.furnaceSide());
        add("furnace_front", CraftedTiles.furnaceFront());
        add("furnace_lit", CraftedTiles.furnaceLit());
        firstTool = tiles.size();
        ItemTiles.addTools(this::add);
        toolsEnd = tiles.size();
        ItemTiles.addOthers(this::add);
        for (int stage = 0; stage < CRACK_STAGES; stage++) {
            add("cracks_" + stage, CraftedTiles.cracks((stage + 1.5) / CRACK_STAGES));
        }

        add("hair", SkinTiles.hair());
        add("skin", SkinTiles.skin());
        add("face", SkinTiles.face());
        add("head_side", SkinTiles.headSide());
        add("shirt_front", SkinTiles.shirtFront());
        add("shirt_back", SkinTiles.shirtBack());
        add("arm", SkinTiles.arm());
        add("leg", SkinTiles.leg());
        add("plate", SkinTiles.plate());
        add("cuirass", SkinTiles.cuirass());
        add("helmet_front", SkinTiles.helmetFront());
        add("helmet_side", SkinTiles.helmetSide());
        CreatureTiles.addAll(this::add);

        for (int stage = 0; stage < PUFF_STAGES; stage++)
            add("puff_" + stage, EffectTiles.puff((double) stage / PUFF_STAGES));
        add("blaze", EffectTiles.blaze());
        add("disc", EffectTiles.disc());
        add("flame", EffectTiles.flame());
        add("bubble", EffectTiles.bubble());
        add("star", EffectTiles.star());
        add("white", new Tile((x, y) -> 0xFFFFFFFF));
    }

    private void add(String name, Tile tile) {
        layers.put(name, tiles.size());
        tiles.add(tile);
    }

    public int count() {
        return tiles.size();
    }

    public int layer(String name) {
        Integer layer = layers.get(name);
        if (layer == null) throw new IllegalArgumentException("no tile is painted for the texture " + name);
        return layer;
    }

    public boolean has(String name) {
        return layers.containsKey(name);
    }

    public int crackLayer(int stage) {
        return layer("cracks_0") + stage;
    }

    /** Whether a tile has no grain or border, so that each block of a floor may show it a different way round. */
    public boolean turns(int layer) {
        return layer < turningCount;
    }

    /** Whether a tile is the sprite of something that is held by a grip at its lower left. */
    public boolean isTool(int layer) {
        return layer >= firstTool && layer < toolsEnd;
    }

    public Tile tile(int layer) {
        return tiles.get(layer);
    }
}
