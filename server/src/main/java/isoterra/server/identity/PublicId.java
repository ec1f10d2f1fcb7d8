package isoterra.server.identity;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The public half of an {@link Identity}: an X25519 key of 32 bytes, held in hexadecimal. */
public record PublicId(String hex) {
    static final int BYTES = 32;
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{64}");

    public PublicId {
        if (!FORM.matcher(hex).matches()) throw new Malformed("a key is 64 hexadecimal digits");
    }

    public static PublicId read(ByteReader in) {
        return new PublicId(HexFormat.of().formatHex(in.raw(BYTES)));
    }

    public void write(ByteWriter out) {
        out.raw(bytes());
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    /** Enough of the key for an operator to tell two apart. */
    public String brief() {
        return hex.substring(0, 12);
    }
}
