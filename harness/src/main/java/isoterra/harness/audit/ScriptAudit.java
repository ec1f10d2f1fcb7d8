package isoterra.harness.audit;

import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.VarNode;
import isoterra.harness.link.Unit;
import isoterra.harness.probe.JsWatcher;
import isoterra.harness.script.Script;
import isoterra.harness.value.HarnessException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what is not portable in the text of a script, when no function or inputs are known. */
public final class ScriptAudit {
    private static final Set<String> ANYWHERE = Set.of(
            "getRandomValues",
            "randomUUID",
            "randomBytes",
            "hrtime",
            "localeCompare",
            "toLocaleString",
            "toLocaleLowerCase",
            "toLocaleUpperCase",
            "getTimezoneOffset");

    private final Unit unit;
    private final List<Node> nodes = new ArrayList<>();
    private final Set<String> mathNames = new HashSet<>(Set.of("Math", "math"));
    private final Set<Node> unused = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    private ScriptAudit(Unit unit) {
        this.unit = unit;
        Unit.walk(unit.tree(), nodes::add);
        for (Node node : nodes) {
            if (node instanceof VarNode alias && alias.getInit() != null && isMath(alias.getInit()))
                mathNames.add(alias.getName().getName());
            if (node instanceof CallNode call
                    && call.getFunction() instanceof AccessNode log
                    && isNamed(log.getBase(), "console")) Unit.walk(call, unused::add);
        }
        nodes.forEach(this::inspect);
    }

    /** Returns every mention, in the script and what it imports, without running anything. */
    public static List<Finding> mentions(Script script) {
        return script.program().units().stream()
                .flatMap(unit -> new ScriptAudit(unit).findings.stream().sorted(Comparator.comparingInt(Finding::line)))
                .distinct()
                .toList();
    }

    /** Returns every mention, after loading the script in GraalJS to see which only make exact constants. */
    public static List<Finding> of(Script script) {
        List<Finding> mentions = mentions(script);
        List<Finding> exact = new ArrayList<>();
        List<Finding> inexact = new ArrayList<>();
        try (JsWatcher watcher = new JsWatcher(script.function(""))) {
            for (JsWatcher.Use use : watcher.uses()) {
                Finding finding = Hazards.inScript(use.site().file(), use.site().line(), use.name());
                // Inside a function it may be called again, with anything; a library's own wrapper is called once.
                if (use.exact() && use.site().once()) exact.add(finding);
                else inexact.add(finding);
            }
        } catch (HarnessException e) {
            // A script that needs a page or Node's modules cannot load here, and its text alone has to do.
            return mentions;
        }
        exact.removeAll(inexact);
        return mentions.stream()
                .map(finding -> exact.contains(finding) ? Hazards.excused(finding, Hazards.EXACT) : finding)
                .toList();
    }

    private void inspect(Node node) {
        if (node instanceof AccessNode access) {
            member(node, access.getBase(), access.getProperty());
        } else if (node instanceof IndexNode index
                && index.getIndex() instanceof LiteralNode<?> key
                && key.isString()) {
            member(node, index.getBase(), key.getString());
        } else if (node instanceof IndexNode index && isMath(index.getBase()) && !isAssigned(index)) {
            findings.add(new Finding(
                    unit.name(),
                    unit.line(node.getStart()),
                    "Math[...]",
                    "may name any function of Math. Name it in the source.",
                    false));
        } else if (node instanceof CallNode call
                && isNamed(call.getFunction(), "Date")
                && (call.getArgs().isEmpty() || !call.isNew())) {
            add(node, node.getStart(), "Date");
        } else if (node instanceof BinaryNode power
                && (power.isTokenType(TokenType.EXP) || power.isTokenType(TokenType.ASSIGN_EXP))) {
            if (!isBigInt(power.getLhs()) && !isBigInt(power.getRhs()))
                power(power, Token.descPosition(power.getToken()), "**", power.getLhs(), power.getRhs());
        } else if (node instanceof BinaryNode assignment
                && assignment.isAssignment()
                && assignment.getLhs() instanceof ObjectNode pattern) {
            for (PropertyNode property : pattern.getElements()) {
                if (property.getKeyName() != null) member(property, assignment.getRhs(), property.getKeyName());
            }
        }
    }

    private void member(Node node, Expression object, String name) {
        if (isMath(object) && name.equals("pow")) {
            List<Expression> arguments = nodes.stream()
                    .flatMap(other ->
                            other instanceof CallNode call && call.getFunction().equals(node)
                                    ? call.getArgs().stream()
                                    : Stream.empty())
                    .toList();
            if (arguments.size() == 2) power(node, node.getStart(), name, arguments.get(0), arguments.get(1));
            else add(node, node.getStart(), name);
        } else if ((isMath(object) && (Hazards.APPROXIMATED.contains(name) || name.equals("random")))
                || ANYWHERE.contains(name)) {
            add(node, node.getStart(), name);
        } else if (name.equals("now") && (isNamed(object, "Date") || isNamed(object, "performance"))) {
            add(node, node.getStart(), isNamed(object, "Date") ? "Date.now" : "performance.now");
        } else if (isNamed(object, "Intl")) {
            add(node, node.getStart(), "Intl." + name);
        }
    }

    private void power(Node node, int offset, String name, Expression base, Expression exponent) {
        String operands = unit.text(base) + " " + unit.text(exponent);
        boolean exact = operands.matches("2 -?\\d{1,3}")
                || (operands.matches("\\d{1,9} \\d{1,2}")
                        && new BigInteger(unit.text(base))
                                        .pow(Integer.parseInt(unit.text(exponent)))
                                        .bitLength()
                                <= 53);
        if (exact) findings.add(Hazards.excused(Hazards.inScript(unit.name(), unit.line(offset), name), Hazards.EXACT));
        else add(node, offset, name);
    }

    private void add(Node node, int offset, String name) {
        Finding finding = Hazards.inScript(unit.name(), unit.line(offset), name);
        findings.add(
                unused.contains(node) || isInIdleVariable(node)
                        ? Hazards.excused(finding, "is only logged or never read, and is harmless.")
                        : finding);
    }

    /** Whether the node is a call in the value of a variable that nothing but a log message reads. */
    private boolean isInIdleVariable(Node node) {
        for (Node other : nodes) {
            if (!(other instanceof VarNode variable) || variable.getInit() == null || variable.isExport()) continue;
            Expression value = variable.getInit();
            if (value.getStart() > node.getStart() || value.getFinish() < node.getFinish() || !isPlainValue(value))
                continue;
            String name = variable.getName().getName();
            boolean exported = unit.tree().isModule()
                    && unit.tree().getModule().getLocalExportEntries().stream()
                            .anyMatch(entry -> name.equals(String.valueOf(entry.getLocalName())));
            return !exported
                    && nodes.stream()
                            .noneMatch(use -> use instanceof IdentNode ident
                                    && ident.getName().equals(name)
                                    && !use.equals(variable.getName())
                                    && !unused.contains(use));
        }
        return false;
    }

    /** Whether it defines no function, stores nothing, and calls only built-ins. */
    private boolean isPlainValue(Expression value) {
        List<Node> parts = new ArrayList<>();
        Unit.walk(value, parts::add);
        return !(value instanceof AccessNode)
                && parts.stream()
                        .noneMatch(part -> part instanceof FunctionNode
                                || part.isAssignment()
                                || (part instanceof CallNode call
                                        && !unit.text(call.getFunction())
                                                .matches(
                                                        "(Math|Date|performance)\\b.*|.*\\.(toString|slice|getTime)")));
    }

    private boolean isAssigned(Node target) {
        return nodes.stream()
                .anyMatch(node -> node instanceof BinaryNode store
                        && store.isAssignment()
                        && store.getLhs().equals(target));
    }

    private boolean isMath(Expression object) {
        return mathNames.stream().anyMatch(name -> isNamed(object, name));
    }

    private boolean isBigInt(Expression value) {
        return unit.text(value).matches("\\w+n|BigInt\\(.*")
                && (value instanceof LiteralNode || value instanceof CallNode);
    }

    private static boolean isNamed(Expression object, String name) {
        return (object instanceof IdentNode ident && ident.getName().equals(name))
                || (object instanceof AccessNode access && access.getProperty().equals(name));
    }
}
