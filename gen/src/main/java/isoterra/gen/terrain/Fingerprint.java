package isoterra.gen.terrain;

/** Hashes of generated ground. */
public final class Fingerprint {
    /** Near the origin, and far enough out that a hash computed with 32-bit products would differ. */
    private static final int[][] PROBES = {{0, 0}, {-3, 7}, {41, -29}, {-517, -1203}, {1_800_000, -1_700_000}};

    private Fingerprint() {}

    /** A hash of a few chunks as this JVM generates them. Two ends that disagree on it stand on different ground. */
    public static long of(Terrain terrain) {
        ChunkGenerator generator = terrain.newGenerator();
        byte[] blocks = new byte[terrain.cellCount()];
        byte[] fluid = new byte[terrain.cellCount()];
        long fingerprint = 0;
        for (int[] probe : PROBES) {
            generator.fill(probe[0], probe[1], blocks, fluid);
            fingerprint = (fingerprint + chunkHash(blocks, fluid)) * 0x9e3779b97f4a7c15L;
        }
        return fingerprint;
    }

    /** 32-bit FNV-1a over the blocks and then the fluid: the hash of the dumps and the vectors. */
    public static int chunkHash(byte[] blocks, byte[] fluid) {
        return fnv1a(fnv1a(0x811c9dc5, blocks), fluid);
    }

    private static int fnv1a(int start, byte[] bytes) {
        int hash = start;
        for (byte b : bytes) hash = (hash ^ (b & 0xff)) * 16777619;
        return hash;
    }
}
