package isoterra.harness.value;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Internal. Reads and writes users' text files. */
public final class TextFiles {
    private static final long MAX_BYTES = 64 << 20;

    private TextFiles() {}

    /** Returns the text of a UTF-8 file, without a byte order mark. */
    public static String read(Path file) {
        if (!Files.isRegularFile(file)) throw new HarnessException("no such file: " + file);
        try {
            if (Files.size(file) > MAX_BYTES) throw new HarnessException(file + " is larger than the limit of 64 MB");
            String text = Files.readString(file);
            return text.startsWith("\ufeff") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new HarnessException(file + " is not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw new HarnessException("cannot read " + file + ": " + e, e);
        }
    }

    /** Replaces a file in one step, so that a failure leaves the old one. */
    public static void write(Path file, String text) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(target) && !Files.isRegularFile(target))
                throw new HarnessException(file + " is not a plain file");
            Path draft = Files.createDirectories(target.getParent()).resolve(target.getFileName() + ".part");
            Files.move(Files.writeString(draft, text), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new HarnessException("cannot write " + file + ": " + e, e);
        }
    }
}
