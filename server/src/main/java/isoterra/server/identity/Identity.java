package isoterra.server.identity;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import isoterra.server.bytes.Malformed;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.KeyAgreement;

/** Who a player or a world is: an X25519 key pair. The secret half never travels. */
public final class Identity {
    private static final String CURVE = "X25519";
    private static final int FILE_VERSION = 1;
    private static final int MAX_FILE_BYTES = 4096;
    private static final Pattern FILE =
            Pattern.compile("isoterra-identity\\s+(\\d{1,9})\\s+(?:([0-9a-fA-F]{64})\\s*$)?");
    private static final PublicId BASE_POINT = new PublicId("09" + "00".repeat(31));

    private final byte[] secret;
    private final PublicId id;

    /** The identity whose secret is these 32 bytes. */
    public Identity(byte[] secret) {
        Malformed.requireRange("the length of a secret key", secret.length, PublicId.BYTES, PublicId.BYTES);
        this.secret = secret.clone();
        this.id = new PublicId(HexFormat.of().formatHex(agree(BASE_POINT)));
    }

    public static Identity random() {
        byte[] secret = new byte[PublicId.BYTES];
        new SecureRandom().nextBytes(secret);
        return new Identity(secret);
    }

    /** Reads a player's identity, making the file first if there is none. A damaged file is never replaced. */
    public static Identity loadOrCreate(Path file) throws IOException {
        if (!Files.exists(file)) random().create(file);
        String text = Files.size(file) > MAX_FILE_BYTES ? "" : Files.readString(file, ISO_8859_1);
        Matcher parts = FILE.matcher(text);
        boolean found = parts.find();
        if (found && Integer.parseInt(parts.group(1)) > FILE_VERSION) {
            throw new IOException(file + " was written by a newer Isoterra; update this one");
        }
        if (!found || parts.group(2) == null) {
            throw new IOException(file + " is not an identity file. Restore it from a copy, or delete it to become"
                    + " a new player, who cannot use the names of the old one.");
        }
        return new Identity(HexFormat.of().parseHex(parts.group(2)));
    }

    private void create(Path file) throws IOException {
        Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
        // Only its owner can read a temporary file, and it keeps that permission when it is moved.
        Path draft = Files.createTempFile(folder, "identity", ".new");
        try {
            String text =
                    "isoterra-identity " + FILE_VERSION + "\n" + HexFormat.of().formatHex(secret) + "\n";
            Files.writeString(draft, text, WRITE, SYNC);
            if (!Files.exists(file)) Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public PublicId id() {
        return id;
    }

    /** The secret half, for a world's file. */
    public byte[] secret() {
        return secret.clone();
    }

    /** The secret that only this identity and the other can work out. */
    byte[] agree(PublicId other) {
        byte[] littleEndian = other.bytes();
        byte[] bigEndian = new byte[PublicId.BYTES];
        for (int i = 0; i < bigEndian.length; i++) bigEndian[i] = littleEndian[bigEndian.length - 1 - i];
        try {
            KeyFactory keys = KeyFactory.getInstance(CURVE);
            KeyAgreement agreement = KeyAgreement.getInstance(CURVE);
            agreement.init(keys.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, secret)));
            BigInteger point = new BigInteger(1, bigEndian).clearBit(255);
            agreement.doPhase(keys.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, point)), true);
            return agreement.generateSecret();
        } catch (InvalidKeyException e) {
            throw new Malformed("the key is a weak one", e);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java has no " + CURVE, e);
        }
    }
}
