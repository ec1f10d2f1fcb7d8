package isoterra.cli.gate;

/** Where a chunk is, in chunks. */
record ChunkPosition(int x, int z) {
    double[] asInput() {
        return new double[] {x, z};
    }

    @Override
    public String toString() {
        return x + "," + z;
    }
}
