package isoterra.server.identity;

import static java.nio.charset.StandardCharsets.US_ASCII;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Proves that each frame of one connection comes from one player and is meant for one world.
 *
 * <p>Signing a challenge once would not do: a dishonest server could pass another's challenge to its visitor, and then
 * play there in the visitor's name. A seal's key needs the secret of the player or of that very world, and every frame
 * carries a numbered tag, so a go-between can only pass on what the player really sent.
 */
public final class Seal {
    public static final int TAG_BYTES = 16;
    private static final String HMAC = "HmacSHA256";

    private final Mac mac;
    private long frameNumber;

    private Seal(byte[] sharedSecret, PublicId player, PublicId world, long nonceHigh, long nonceLow) {
        ByteWriter context = new ByteWriter().raw("isoterra seal 3".getBytes(US_ASCII));
        context.raw(player.bytes()).raw(world.bytes()).i64(nonceHigh).i64(nonceLow);
        mac = keyed(keyed(sharedSecret).doFinal(context.take()));
    }

    public static Seal ofPlayer(Identity player, PublicId world, long nonceHigh, long nonceLow) {
        return new Seal(player.agree(world), player.id(), world, nonceHigh, nonceLow);
    }

    public static Seal ofWorld(Identity world, PublicId player, long nonceHigh, long nonceLow) {
        return new Seal(world.agree(player), player, world.id(), nonceHigh, nonceLow);
    }

    /** The next frame, with its tag appended. */
    public byte[] close(byte[] messages) {
        byte[] frame = Arrays.copyOf(messages, messages.length + TAG_BYTES);
        System.arraycopy(tag(messages, messages.length), 0, frame, messages.length, TAG_BYTES);
        return frame;
    }

    /** The messages of the next frame; throws {@link Malformed} unless its tag is right. */
    public ByteReader open(byte[] frame) {
        int length = frame.length - TAG_BYTES;
        if (length < 0 || !MessageDigest.isEqual(tag(frame, length), Arrays.copyOfRange(frame, length, frame.length))) {
            throw new Malformed("a frame does not carry this player's seal");
        }
        return new ByteReader(frame, length);
    }

    private byte[] tag(byte[] messages, int length) {
        mac.update(ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(frameNumber++)
                .array());
        mac.update(messages, 0, length);
        return Arrays.copyOf(mac.doFinal(), TAG_BYTES);
    }

    private static Mac keyed(byte[] key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java has no " + HMAC, e);
        }
    }
}
