package isoterra.harness.link;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Values;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One parsed file of JavaScript: an ES module, or else a script, which may be CommonJS or UMD. */
public final class Unit {
    private static final int ECMASCRIPT_2026 = 17;
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final Path file;
    private final String text;
    private final FunctionNode tree;
    private final int[] lineStarts;

    Unit(Path file, String content) {
        this.file = file;
        if (file.toString().endsWith(".json")) text = "module.exports = JSON.parse(" + Values.show(content) + ");";
        else text = content.startsWith("#!") ? "//" + content.substring(2) : content;
        lineStarts = LINE_END.matcher(text).results().mapToInt(MatchResult::end).toArray();
        try {
            tree = parse();
        } catch (ParserException e) {
            String problem = e.getRawMessage().lines().findFirst().orElse("");
            throw new HarnessException("syntax error at " + name() + ":" + line(e.getPosition()) + ": " + problem, e);
        } catch (StackOverflowError e) {
            throw new HarnessException(name() + " nests too deeply to parse", e);
        }
    }

    private FunctionNode parse() {
        if (file.toString().endsWith(".mjs")) return parser().parseModule(name());
        try {
            // As the body of a function, which is how it will run.
            return parser().parseWithArguments(List.of());
        } catch (ParserException asScript) {
            try {
                return parser().parseModule(name());
            } catch (ParserException asModule) {
                throw asModule.getPosition() > asScript.getPosition() ? asModule : asScript;
            }
        }
    }

    private Parser parser() {
        ScriptEnvironment language = ScriptEnvironment.builder()
                .ecmaScriptVersion(ECMASCRIPT_2026)
                .syntaxExtensions(false)
                .annexB(true)
                .allowBigInt(true)
                .classFields(true)
                .privateFieldsIn(true)
                .importAttributes(true)
                .topLevelAwait(true)
                .build();
        return new Parser(language, Source.sourceFor(name(), text), new ErrorManager.ThrowErrorManager());
    }

    Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    /** Returns the path for messages: relative, if the file is below the working folder. */
    public String name() {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }

    /** Returns the source. */
    public String text() {
        return text;
    }

    /** Returns the source of a node. */
    public String text(Node node) {
        return text.substring(node.getStart(), node.getFinish());
    }

    /** Returns the syntax tree. */
    public FunctionNode tree() {
        return tree;
    }

    /** Returns the line of an offset, from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 2 : -found;
    }

    /** Visits every node below {@code root}, and that node, parents first. */
    public static void walk(Node root, Consumer<Node> visitor) {
        root.accept(new NodeVisitor<>(new LexicalContext()) {
            @Override
            protected boolean enterDefault(Node node) {
                visitor.accept(node);
                return true;
            }
        });
    }
}
