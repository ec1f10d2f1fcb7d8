package isoterra.client.gl.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.NoOpenGl;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Two shaders from this module's resources, linked, with their samplers and the frame's uniforms connected. */
public final class Program {
    /** The binding point of the uniform block in {@code frame.glsl}. */
    public static final int FRAME_BINDING = 0;

    private static final Pattern INCLUDE = Pattern.compile("^#include (\\S+)", Pattern.MULTILINE);

    private final int name;

    /** Each of {@code defines} is a macro that both shaders can test. */
    public Program(Device device, String vertexFile, String fragmentFile, String... defines) {
        name = device.newProgram();
        attach(GL_VERTEX_SHADER, vertexFile, defines);
        attach(GL_FRAGMENT_SHADER, fragmentFile, defines);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) throw rejected(fragmentFile, glGetProgramInfoLog(name));
        use();
        for (Unit unit : Unit.values()) glUniform1i(uniform(unit.sampler), unit.index);
        glUniformBlockBinding(name, glGetUniformBlockIndex(name, "Frame"), FRAME_BINDING);
    }

    public void use() {
        glUseProgram(name);
    }

    public int uniform(String uniform) {
        return glGetUniformLocation(name, uniform);
    }

    private void attach(int stage, String file, String... defines) {
        StringBuilder source = new StringBuilder("#version 330 core\n");
        for (String define : defines) source.append("#define ").append(define).append('\n');
        int shader = glCreateShader(stage);
        glAttachShader(name, shader);
        // It now lives exactly as long as the program.
        glDeleteShader(shader);
        glShaderSource(shader, source.append(read(file)));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) throw rejected(file, glGetShaderInfoLog(shader));
    }

    private static String read(String file) {
        try (InputStream in = Program.class.getResourceAsStream("/isoterra/client/gl/" + file)) {
            String text = new String(Objects.requireNonNull(in, file).readAllBytes(), UTF_8);
            return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static NoOpenGl rejected(String file, String log) {
        return new NoOpenGl(
                "the graphics driver rejected the shader " + file + "; try a newer driver.\n" + log.strip());
    }
}
