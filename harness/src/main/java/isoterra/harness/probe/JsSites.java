package isoterra.harness.probe;

import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.Node;
import isoterra.harness.engine.Engines;
import isoterra.harness.engine.Resources;
import isoterra.harness.link.Unit;
import isoterra.harness.script.Script;
import isoterra.harness.script.Session;
import isoterra.harness.trace.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An instrumented copy of a script, and the places that its probes stand for. */
final class JsSites {
    private static final int MAX_TEXT = 60;
    /** Probes slow a script down. */
    private static final int TIME_FACTOR = 2;

    final List<Site> all = new ArrayList<>();
    final Map<Integer, Site> conditions = new LinkedHashMap<>();
    final Set<Double> literals = new LinkedHashSet<>();
    private final Script script;
    private final Map<String, String> files;

    JsSites(Script script, boolean arithmetic) {
        this.script = script;
        files = script.program().files("", (unit, edits) -> {
            unit.tree().accept(new JsInstrumenter(unit, edits, this, arithmetic));
            Unit.walk(unit.tree(), node -> {
                if (node instanceof LiteralNode<?> literal && literal.getValue() instanceof Number number)
                    literals.add(number.doubleValue());
            });
        });
        for (String name : List.of("watching.mjs", "tracing.mjs")) files.put(name, Resources.text(name));
    }

    int add(Unit unit, Node node, int offset, int function, boolean once) {
        String text = unit.text()
                .substring(node.getStart(), Math.min(node.getFinish(), node.getStart() + 4 * MAX_TEXT))
                .replaceAll("[\\s\\p{Cntrl}]+", " ");
        all.add(new Site(
                unit.name(),
                unit.line(offset),
                text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text,
                function,
                once));
        return all.size() - 1;
    }

    /** Loads the copy into GraalJS, after calling {@code start} of a probe module with further arguments. */
    Session open(String module, String arguments) {
        files.put(
                "prologue.mjs",
                "import { start } from './%s';\nexport const commands = start(%d, %s);\n"
                        .formatted(module, all.size(), arguments));
        return new Session(Engines.graal(), files, script.timeout().multipliedBy(TIME_FACTOR));
    }
}
