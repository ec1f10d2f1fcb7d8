package isoterra.server.identity;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import isoterra.server.bytes.Malformed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityTest {
    // The public keys and the sealed frame were worked out by Node.js's crypto module.
    private static final String SECRET = "0102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f20";
    private static final String PUBLIC = "07a37cbc142093c8b755dc1b10e86cb426374ad16aa853ed0bdfc0b2b86d1c7c";
    private static final String FIRST_FRAME = "406e4564b7ea93a9b0917c718f1e4c5356";

    private final Identity player = new Identity(HexFormat.of().parseHex(SECRET));
    private final Identity world = new Identity(HexFormat.of().parseHex("42".repeat(32)));

    @Test
    void aSealIsWhatTheProtocolSays() {
        assertEquals(PUBLIC, player.id().hex());
        byte[] frame = Seal.ofPlayer(player, world.id(), 1, 2).close(new byte[] {0x40});
        assertEquals(FIRST_FRAME, HexFormat.of().formatHex(frame));
        assertEquals(0x40, Seal.ofWorld(world, player.id(), 1, 2).open(frame).u8());
    }

    @Test
    void aFrameIsGoodForOneWorldOneConnectionAndOneUse() {
        byte[] frame = Seal.ofPlayer(player, world.id(), 1, 2).close(new byte[] {0x40});
        assertThrows(
                Malformed.class,
                () -> Seal.ofWorld(Identity.random(), player.id(), 1, 2).open(frame));
        assertThrows(
                Malformed.class, () -> Seal.ofWorld(world, player.id(), 1, 3).open(frame));
        Seal seal = Seal.ofWorld(world, player.id(), 1, 2);
        seal.open(frame);
        assertThrows(Malformed.class, () -> seal.open(frame));
        frame[0]++;
        assertThrows(
                Malformed.class, () -> Seal.ofWorld(world, player.id(), 1, 2).open(frame));
    }

    @Test
    void aKeyWhoseSecretEveryoneKnowsIsRefused() {
        assertThrows(Malformed.class, () -> Seal.ofWorld(world, new PublicId("00".repeat(32)), 1, 2));
    }

    @Test
    void anIdentityIsMadeOnceAndKept(@TempDir Path folder) throws IOException {
        PublicId made = Identity.loadOrCreate(folder.resolve("new/identity")).id();
        assertEquals(made, Identity.loadOrCreate(folder.resolve("new/identity")).id());
        assertNotEquals(made, Identity.loadOrCreate(folder.resolve("other")).id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"isoterra-identity 1\n%s\n", "\uFEFFisoterra-identity 1\r\n\r\n %s \r\n\r\n"})
    void aFileOfVersion1IsReadHoweverItWasSaved(String form, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("identity"), form.formatted(SECRET));
        assertEquals(PUBLIC, Identity.loadOrCreate(file).id().hex());
    }

    @ParameterizedTest
    @CsvSource({"'', not an identity", "isoterra-identity 1 abc, not an identity", "isoterra-identity 2 xyz, newer"})
    void otherFilesAreRefusedAndLeftAlone(String text, String why, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("identity"), text);
        assertThatThrownBy(() -> Identity.loadOrCreate(file)).hasMessageContaining(why);
        assertEquals(text, Files.readString(file));
    }
}
