package isoterra.testkit;

import java.nio.file.Path;

/** Where the checkout is, for tests that read its files. */
public final class Project {
    private Project() {}

    /** The folder that holds the root {@code pom.xml}. */
    public static Path root() {
        // An IDE sets no property, and starts a test in its module's folder.
        return Path.of(System.getProperty("isoterra.home", ".."))
                .toAbsolutePath()
                .normalize();
    }
}
