package isoterra.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.StreamSupport;

/**
 * The recorded vectors: {@code golden/vectors}, or the folder that {@code -Dvectors} names. That folder may lack some
 * kinds, so a test takes whatever files it finds and reports its count; the last module fails if all counts were zero.
 */
public final class Vectors {
    private Vectors() {}

    /** The folder of vectors in use. */
    public static Path root() {
        if (!overridden()) return Project.root().resolve("golden/vectors");
        Path root = Path.of(System.getProperty("isoterra.cwd", "")).resolve(System.getProperty("vectors"));
        if (!Files.isDirectory(root)) throw new IllegalArgumentException("-Dvectors: no such folder: " + root);
        return root;
    }

    /** Whether {@code -Dvectors} was given. */
    public static boolean overridden() {
        return !System.getProperty("vectors", "").isEmpty();
    }

    /** The files and folders directly inside {@code folder} that match {@code glob}, sorted; none if it is absent. */
    public static List<Path> find(String folder, String glob) {
        Path parent = root().resolve(folder);
        if (!Files.isDirectory(parent)) return List.of();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent, glob)) {
            return StreamSupport.stream(entries.spliterator(), false).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints how many cases of a kind ran, and adds them to this build's total. Our own vectors may not be missing. */
    public static void ran(String kind, int cases) {
        System.out.println("vectors: " + cases + " cases of " + kind);
        if (cases == 0 && !overridden()) throw new AssertionError("golden/vectors holds no cases of " + kind);
        try {
            Files.createDirectories(tally().getParent());
            Files.writeString(tally(), cases + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The cases that all modules have run so far in this build. */
    public static int total() throws IOException {
        if (!Files.exists(tally())) return 0;
        return Files.readAllLines(tally()).stream().mapToInt(Integer::parseInt).sum();
    }

    private static Path tally() {
        return Project.root().resolve("target/vector-cases/" + System.getProperty("isoterra.build", "ide"));
    }
}
