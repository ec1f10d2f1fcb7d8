package isoterra.server.craft.save;

import java.io.IOException;
import java.nio.file.Path;

/** A file of a save that cannot be read as what it should be. */
public final class DamagedFile extends IOException {
    private final String name;

    DamagedFile(Path file, String why) {
        super(file + " is damaged: " + why);
        this.name = file.getFileName().toString();
    }

    /** The file's name within its folder. */
    public String name() {
        return name;
    }
}
