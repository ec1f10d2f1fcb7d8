package isoterra.client.stream;

/** Where finished meshes are kept for drawing: a buffer on the graphics card, or an array in a test. */
public interface QuadStore {
    /** Keeps the first {@code count} quads of an array, and returns the index that the first of them now has. */
    int add(long[] quads, int count);

    void remove(int first, int count);
}
