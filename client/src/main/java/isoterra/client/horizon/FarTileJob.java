package isoterra.client.horizon;

import isoterra.client.texture.Tiles;
import isoterra.gen.terrain.Terrain;
import isoterra.protocol.job.ArrayCodec;
import isoterra.protocol.job.Job;
import isoterra.protocol.job.Workspace;
import isoterra.protocol.world.ChunkChanges;
import isoterra.protocol.world.ChunkTransfer;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.world.ChunkPos;
import java.util.LinkedHashMap;
import java.util.Map;

/** Bakes one tile of the far land, with the skylines of the chunks that players have changed there. */
public record FarTileJob(Terrain terrain, FarTile.Place place, Map<ChunkPos, ChunkChanges> builds)
        implements Job<FarTile> {
    public static final String TYPE = "far tile";

    public static FarTileJob read(ByteReader in, Workspace workspace) {
        Terrain terrain = ChunkTransfer.readTerrain(in, workspace);
        FarTile.Place place = new FarTile.Place(in.integer(), in.integer(), in.integer());
        Map<ChunkPos, ChunkChanges> builds = new LinkedHashMap<>();
        for (int left = in.integer(); left > 0; left--) builds.put(ChunkPos.read(in), ChunkChanges.read(in));
        return new FarTileJob(terrain, place, builds);
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public FarTile run(Workspace workspace) {
        FarPalette palette = workspace.get(FarPalette.class, terrain, key -> new FarPalette(key, Tiles.STANDARD));
        if (place.level() >= FarTile.FIRST_LEVEL_OF_SLOPES)
            return new OutlineSurvey(terrain, palette).bake(place, builds);
        return workspace
                .get(ChunkSurvey.class, terrain, key -> new ChunkSurvey(key, palette))
                .bake(place, builds);
    }

    @Override
    public void write(ByteWriter out) {
        ChunkTransfer.writeTerrain(terrain, out);
        out.number(place.level()).number(place.tileX()).number(place.tileZ()).number(builds.size());
        builds.forEach((chunk, skyline) -> {
            chunk.write(out);
            skyline.write(out);
        });
    }

    @Override
    public void writeResult(FarTile tile, ByteWriter out) {
        for (int[] mip : tile.shapes) ArrayCodec.writeInts(mip, out);
        ArrayCodec.writeInts(tile.colours, out);
    }

    @Override
    public FarTile readResult(ByteReader in) {
        int[][] shapes = new int[FarTile.MIPS][];
        for (int mip = 0; mip < shapes.length; mip++) shapes[mip] = ArrayCodec.readInts(in);
        return new FarTile(place, shapes, ArrayCodec.readInts(in));
    }
}
