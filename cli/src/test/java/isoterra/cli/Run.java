package isoterra.cli;

import isoterra.testkit.Project;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import picocli.CommandLine;

/** What one run of the command did, in this JVM. */
public record Run(int status, String out, String err) {
    public static Run of(String... arguments) {
        return at(Project.root(), arguments);
    }

    public static Run withInput(byte[] input, String... arguments) {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(input));
        try {
            return of(arguments);
        } finally {
            System.setIn(before);
        }
    }

    /** Runs it as if the launcher lay in {@code home}. */
    public static Run at(Path home, String... arguments) {
        return at(home, Main.commandLine(), arguments);
    }

    public static Run at(Path home, CommandLine command, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String before = Project.root().toString();
        System.setProperty("isoterra.home", home.toString());
        try {
            int status = command.setOut(new PrintWriter(out))
                    .setErr(new PrintWriter(err))
                    .execute(arguments);
            return new Run(status, out.toString(), err.toString());
        } finally {
            System.setProperty("isoterra.home", before);
        }
    }
}
