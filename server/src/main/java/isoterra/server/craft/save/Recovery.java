package isoterra.server.craft.save;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Brings a folder to the point where a server can go on: reads the files, replays the journal, migrates. */
record Recovery(CraftWorld world, Journal journal, boolean replayed) {
    /** Reads everything before it writes anything, so a refusal leaves the folder as it was. */
    static Recovery of(Path folder, Disk disk, Consumer<String> log) throws IOException {
        SaveReader.Save save = SaveReader.read(folder);
        if (!save.damaged().isEmpty()) throw refusal(save.damaged());
        SaveFiles files = new SaveFiles(folder, disk);
        Path path = folder.resolve(Journal.NAME);
        if (Files.exists(path)) {
            try {
                JournalReader found = new JournalReader(path);
                if (!save.legacy() && found.extendsFiles(files.hashes()))
                    return replay(save.world(), found, path, disk, log);
                if (found.hasChanges()) setAside(path, disk, log);
            } catch (DamagedFile e) {
                throw refusal(List.of(e));
            }
        }
        if (save.legacy()) migrate(folder, save.world(), files, disk, log);
        return new Recovery(save.world(), Journal.create(folder, files.hashes(), new byte[0], disk), false);
    }

    private static Recovery replay(CraftWorld world, JournalReader found, Path path, Disk disk, Consumer<String> log)
            throws IOException {
        long changes = found.replay(world);
        if (changes > 0) log.accept("The last stop was not clean; recovered " + changes + " changes from the journal.");
        if (found.tornTail().hasRemaining()) {
            Path kept = Disk.unusedName(path, ".torn");
            disk.create(kept, List.of(found.tornTail()));
            log.accept("The journal ended in an unfinished or damaged write, which is now in " + kept + ".");
        }
        Journal journal = new Journal(path, found.soundBytes(), disk);
        // A killed process may have written changes that it never synced, and players are about to see them.
        journal.commit(Journal.CHANGES, new byte[0]);
        return new Recovery(world, journal, changes > 0);
    }

    private static void setAside(Path journal, Disk disk, Consumer<String> log) throws IOException {
        Path kept = Disk.unusedName(journal, ".set-aside");
        disk.rename(journal, kept);
        log.accept("Warning: another program has rewritten the save files since the journal was begun. Its changes were"
                + " not applied; it is kept as " + kept + ".");
    }

    private static void migrate(Path folder, CraftWorld world, SaveFiles files, Disk disk, Consumer<String> log)
            throws IOException {
        files.prepare(world.snapshot());
        for (String name : List.of(SaveFiles.PLAYERS, SaveFiles.META)) {
            Path replaced = folder.resolve(name);
            if (Files.exists(replaced)) disk.rename(replaced, Disk.unusedName(replaced, ".bak"));
        }
        files.commit();
        Path old = folder.resolve(SaveFiles.LEGACY);
        Path kept = Disk.unusedName(old, ".bak");
        disk.rename(old, kept);
        log.accept("Migrated world.json; the old file is now " + kept.getFileName() + ".");
    }

    private static IOException refusal(List<DamagedFile> damaged) {
        return new IOException(damaged.stream().map(DamagedFile::getMessage).collect(Collectors.joining("; "))
                + ". Nothing was changed. Restore it from a backup, or move it away to start without its contents.");
    }
}
