package isoterra.cli.gate;

import isoterra.cli.terrain.Chunk;
import isoterra.cli.terrain.Line;
import isoterra.gen.terrain.ChunkGenerator;
import isoterra.harness.engine.JsEngine;
import isoterra.harness.value.TypedArray;
import isoterra.harness.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Whole chunks, cell by cell: every Java path against the reference on each engine, and against golden hashes. */
final class ChunkCheck implements Check {
    private final GatedTerrain terrain;
    private final Map<String, ChunkGenerator> paths;

    ChunkCheck(GatedTerrain terrain) {
        this.terrain = terrain;
        paths = terrain.newPaths();
    }

    @Override
    public String name() {
        return terrain.name() + "/chunk";
    }

    @Override
    public Outcome run(Gate gate) {
        List<Line> golden = gate.readsGolden ? GoldenFile.read(gate, name()) : List.of();
        List<String> compared = new ArrayList<>();
        for (JsEngine engine : gate.engines) {
            List<ChunkPosition> positions = positions(gate, engine);
            for (ChunkPosition position : positions) {
                Optional<Outcome> difference = againstReference(gate, engine, position);
                if (difference.isPresent()) return difference.get();
            }
            compared.add(positions.size() + " on " + engine.name());
        }
        for (Line line : golden) {
            Optional<Outcome> difference = againstHash(gate, line);
            if (difference.isPresent()) return difference.get();
        }
        if (gate.readsGolden) compared.add(golden.size() + " golden");
        return Outcome.same(String.join(", ", compared));
    }

    /** Compares one chunk alone, on every engine and between the Java paths. */
    Outcome at(Gate gate, ChunkPosition position) {
        for (JsEngine engine : gate.engines) {
            Optional<Outcome> difference = againstReference(gate, engine, position);
            if (difference.isPresent()) return difference.get();
        }
        Chunk plain = generate(terrain.terrain().newPlainGenerator(), position);
        return against(plain, "the " + Stage.PLAIN, gate, Optional.empty(), position)
                .orElseGet(() -> Outcome.same("every path and engine gives the hash " + plain.hash()));
    }

    /** Compares every path with a line {@code CX CZ HASH}. */
    Optional<Outcome> againstHash(Gate gate, Line line) {
        ChunkPosition position = new ChunkPosition(line.expect("CX CZ HASH").integer(0), line.integer(1));
        String expected = Long.toHexString(line.hex(2));
        for (Map.Entry<String, ChunkGenerator> path : paths.entrySet()) {
            String actual = generate(path.getValue(), position).hash();
            if (actual.equals(expected)) continue;
            // A hash cannot say where the chunks part; a reference or a path that still has it can.
            Outcome blocks = at(gate, position);
            return Optional.of(Outcome.differs(
                    "a recorded hash differs from: " + path.getKey(),
                    "chunk " + position + " hashes to " + actual + ", but to " + expected + " in " + line.place() + "\n"
                            + (blocks.passed() ? "Today " + blocks.summary() + ".\n" : blocks.detail())));
        }
        return Optional.empty();
    }

    private Optional<Outcome> againstReference(Gate gate, JsEngine engine, ChunkPosition position) {
        Object result = gate.reference(name()).call(engine, (double) position.x(), (double) position.z());
        String reference = "the reference on " + engine.name();
        int cells = terrain.terrain().cellCount();
        if (result instanceof Map<?, ?> members
                && members.get("blocks") instanceof TypedArray blocks
                && members.get("water") instanceof TypedArray water
                && blocks.bytes().length == cells
                && water.bytes().length == cells) {
            return against(new Chunk(blocks.bytes(), water.bytes()), reference, gate, Optional.of(engine), position);
        }
        return Optional.of(Outcome.differs(
                reference + " gave no chunk", "chunk(" + position + ") gave " + Values.show(result) + "\n"));
    }

    private Optional<Outcome> against(
            Chunk expected, String source, Gate gate, Optional<JsEngine> engine, ChunkPosition position) {
        for (Map.Entry<String, ChunkGenerator> path : paths.entrySet()) {
            Chunk actual = generate(path.getValue(), position);
            if (actual.matches(expected)) continue;
            ChunkDifference difference = new ChunkDifference(terrain, position, expected, actual);
            return Optional.of(Outcome.differs(
                    source + " differs from: " + path.getKey(), difference.explain(gate, engine, path.getKey())));
        }
        return Optional.empty();
    }

    private Chunk generate(ChunkGenerator generator, ChunkPosition position) {
        Chunk chunk = new Chunk(terrain.terrain().cellCount());
        // A generator must overwrite whatever its caller's arrays held.
        Arrays.fill(chunk.blocks, (byte) 0x55);
        Arrays.fill(chunk.fluid, (byte) 0x55);
        return chunk.generate(generator, position.x(), position.z());
    }

    private List<ChunkPosition> positions(Gate gate, JsEngine engine) {
        Ration ration = terrain.ration();
        if (!Gate.isSlow(engine)) return positions(gate.seed, gate.depth * ration.fastEngine());
        List<ChunkPosition> all = positions(gate.seed, gate.depth * ration.slowEngine());
        return gate.depth > 1 ? all : all.subList(0, Math.min(all.size(), ration.slowSights()));
    }

    private List<ChunkPosition> positions(long seed, int drawn) {
        Random random = new Random(seed);
        Argument coordinate = Argument.whole("chunk", -(1 << 27), (1 << 27) - 1);
        List<ChunkPosition> positions = new ArrayList<>(terrain.sights());
        for (int i = 0; i < drawn; i++) {
            positions.add(new ChunkPosition((int) coordinate.draw(random), (int) coordinate.draw(random)));
        }
        return positions;
    }

    @Override
    public Optional<String> goldenText() {
        ChunkGenerator plain = terrain.terrain().newPlainGenerator();
        return Optional.of(GoldenFile.text(
                name() + ": CX CZ HASH. The hash is 32-bit FNV-1a over blocks and then water.",
                positions(0, terrain.ration().golden()).stream()
                        .map(at -> at.x() + " " + at.z() + " "
                                + generate(plain, at).hash())
                        .toList()));
    }
}
