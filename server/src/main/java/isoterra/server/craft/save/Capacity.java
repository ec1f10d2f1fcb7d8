package isoterra.server.craft.save;

/** How much a world may hold. */
public record Capacity(int cells, int players, int chests, int furnaces) {
    /** Past these the original drops data without a word, when it loads a save too. */
    public static final Capacity ORIGINAL = new Capacity(262_143, 256, 1_024, 1_024);

    public static final String ADVICE = "give it more with ISOTERRA_JAVA_OPTS=-Xmx4g or the like";

    // 11 for the record, as much again for pages that a checkpoint keeps, and 16 while the index doubles.
    private static final int HEAP_BYTES_PER_CELL = 48;

    /** Our own limits, at which the relay refuses a change and says so. */
    public static Capacity ofThisHeap() {
        long cells = Math.min(500_000_000, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CELL);
        return new Capacity((int) cells, 50_000, 100_000, 4_096);
    }
}
