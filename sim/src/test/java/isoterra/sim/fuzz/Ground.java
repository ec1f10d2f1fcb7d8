package isoterra.sim.fuzz;

import isoterra.gen.terrain.Terrains;
import isoterra.sim.Scene;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.util.Hashing;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.ChunkMaker;
import isoterra.sim.world.Section;
import isoterra.sim.world.World;
import java.util.Arrays;

/**
 * A generated world of 2 × 2 chunks. Actions count x and z from the corner where the four meet, so they cross borders
 * all the time.
 *
 * @param corner that corner's x, and minus its z, in chunks
 */
public record Ground(Kind kind, int seed, int corner) {
    public enum Kind {
        FLAT,
        /** Bumpy steps, on which water has several ways down. */
        SLOPES,
        /** A sponge of stone with leaves, glass and torches in it. */
        CAVES,
        /** The {@code craft} terrain, with its seas and trees. */
        TERRAIN
    }

    public int height() {
        return kind == Kind.TERRAIN ? 64 : 32;
    }

    public int x(int offset) {
        return corner * 16 + offset;
    }

    public int z(int offset) {
        return -corner * 16 + offset;
    }

    /** Number 0…3 of its chunks. */
    public Chunk chunk(int number) {
        int chunkX = corner - (number & 1);
        int chunkZ = -corner - (number >> 1);
        Section[] sections = new Section[height() / 16];
        if (kind == Kind.TERRAIN) {
            Chunk made = new ChunkMaker(Terrains.named("craft", 0)).make(seed - (number & 1), -(number >> 1));
            Arrays.setAll(sections, made::section);
        } else {
            int[] cells = new int[Section.CELLS];
            for (int sectionY = 0; sectionY < sections.length; sectionY++) {
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = cell(
                            (i & 15) - 16 * (number & 1), sectionY * 16 + (i >> 8), (i >> 4 & 15) - 16 * (number >> 1));
                }
                sections[sectionY] = Section.of(cells);
            }
        }
        return new Chunk(chunkX, chunkZ, sections);
    }

    /** Its chunks; if {@code walled}, inside a ring of stone chunks, so that no fluid waits at the edge. */
    public World world(boolean walled) {
        World world = new World(height());
        for (int ring = 0; walled && ring < 16; ring++) {
            world.add(Chunk.filled(corner - 2 + (ring & 3), -corner - 2 + (ring >> 2), height(), Scene.STONE));
        }
        for (int number = 0; number < 4; number++) world.add(chunk(number));
        return world;
    }

    private int cell(int x, int y, int z) {
        if (kind == Kind.FLAT) return y < Scene.FLOOR ? Scene.STONE : Cell.AIR;
        if (kind == Kind.SLOPES) {
            return y < Scene.FLOOR + x / 5 + roll(x >> 2, 0, z >> 2, 3) - roll(x, 1, z, 12) / 11
                    ? Scene.STONE
                    : Cell.AIR;
        }
        if (y > 21) return Cell.AIR;
        if (roll(x >> 2, y / 3, z >> 2, 5) < 2 || (y == 21 && roll(x >> 1, 99, z >> 1, 8) > 0)) return Scene.STONE;
        int roll = roll(x, y + 100, z, 1500);
        if (roll < 60) return Cell.of(roll < 40 ? Blocks.LEAVES : Blocks.GLASS);
        return roll == 60 ? Cell.of(Blocks.TORCH) : Cell.AIR;
    }

    private int roll(int x, int y, int z, int sides) {
        return Math.floorMod(Hashing.mix(((seed * 1009L + x) * 1009 + y) * 1009 + z), sides);
    }
}
