package isoterra.harness.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.harness.engine.Engines;
import isoterra.harness.engine.JsEngine;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadingTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static void assertOnEveryEngine(Object expected, JsFunction function, Object... arguments) {
        try {
            for (JsEngine engine : Engines.all()) {
                if (engine.isPresent()) assertEquals(expected, function.call(engine, arguments), engine.name());
            }
        } finally {
            function.script().close();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f         | function f(x) { return x * 2; }
            f         | const module = 2; const f = x => x * module; // no line end
            lib.f     | window.lib = { k: 2, f(x) { return x * this.k; } };
            f         | with ({ k: 02 }) { f = function (x) { return x * k; }; }
            f         | exports.f = x => x * 2;
            default   | module.exports = x => x * 2;
            twice     | export default function twice(x) { return x * 2; }
            K.f       | export class K { static #k = 2; static f(x) { return x * K.#k; } }
            f         | const k = await 2; export const f = x => x * k;
            f         | (function (r, m) { typeof exports === 'object' ? module.exports = m() : r.lib = m(); })(this, () => ({ f: x => x * 2 }));
            """)
    void everyStyleOfScriptLoads(String name, String text) throws IOException {
        assertOnEveryEngine(42.0, Script.load(write("a b.js", text)).function(name), 21);
    }

    @Test
    void aFileLoadsAsEditorsSaveIt() throws IOException {
        assertOnEveryEngine(
                "\u00e9",
                Script.load(write("a.js", "\ufeff#!/usr/bin/env node\r\nfunction f() {\r\n return '\u00e9';\r\n}\r\n"))
                        .function("f"));
    }

    @Test
    void packagesAndKindsOfModuleMix() throws IOException {
        write(
                "node_modules/@s/dual/package.json",
                "{\"exports\": {\".\": {\"require\": \"./c.js\", \"import\": \"./m.mjs\"}, \"./x/*\": \"./lib/*.js\"}}");
        write("node_modules/@s/dual/c.js", "exports.kind = 'cjs';");
        write("node_modules/@s/dual/m.mjs", "export const kind = 'esm';");
        write("node_modules/@s/dual/lib/deep.js", "export default 'deep';");
        write("node_modules/old/package.json", "{\"main\": \"lib\"}");
        write(
                "node_modules/old/lib/index.js",
                "exports.early = 'e'; try { require('crypto'); } catch { } exports.v = require('@s/dual').kind + require('./cycle');");
        write("node_modules/old/lib/cycle.js", "module.exports = require('./index').early;");
        write("src/data.json", "{\"n\": 7}");
        write("src/main.js", """
                import { kind } from '@s/dual';
                import deep from '@s/dual/x/deep';
                import * as old from 'old';
                import data from './data.json' with { type: 'json' };
                export const f = () => [kind, deep, old.v, data.n].join();
                """);
        assertOnEveryEngine(
                "esm,deep,cjse,7", Script.load(folder.resolve("src/main.js")).function("f"));
        assertEquals(
                "esm",
                Script.npm("@s/dual", folder).program().units().get(0).text().replaceAll(".*'(.*)'.*", "$1"));
    }

    @Test
    void earlierScriptsShareTheirGlobals() throws IOException {
        Path library = write(
                "lib.js",
                "const k = 3; (function (root) { if (typeof module === 'undefined') root.lib = { j: 4 }; })(this);");
        assertOnEveryEngine(
                12.0,
                Script.load(write("a.js", "function f() { return k * lib.j; }"), List.of(library))
                        .function("f"));
    }

    @Test
    void factoriesClassesAndGeneratorsAreCalled() {
        Script js = Script.source("""
                export const adder = a => b => a + b;
                export class Counter { constructor(n) { this.n = n; } next(step) { return this.n += step; } }
                export function* count(n) { for (;;) yield n++; }
                """, folder);
        assertOnEveryEngine(5.0, js.function("adder").factory(1), 2, 3);
        assertOnEveryEngine(
                List.of(12.0, 14.0),
                js.function("Counter").factory(1).method("next").draws(2),
                10,
                2);
        assertOnEveryEngine(List.of(4.0, 5.0), js.function("count").draws(2), 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            function f( { return 1; }                          | syntax error at
            export function f() { return 1 +; }                | inline-source.js:1
            function g() {}                                    | no function 'f'; it has g
            import fs from 'node:fs'; export const f = 1;      | cannot find "node:fs"
            require('fs');                                     | Cannot find module 'fs'
            function f() { return f() + 1; }                   | out of memory or stack
            async function f() {}                              | must be synchronous
            function f() { return () => 1; }                   | is it a factory
            function f() { const a = []; a[0] = a; return a; } | nests deeper
            """)
    void aMistakeIsNamed(String text, String message) {
        HarnessException error = assertThrows(HarnessException.class, () -> {
            try (Script js = Script.source(text, folder)) {
                js.function("f").call(Engines.graal());
            }
        });
        assertTrue(error.getMessage().contains(message), error.getMessage());
    }

    @Test
    void anEndlessLoopIsStoppedOnEachEngine() {
        try (Script js = Script.source("function f() { for (;;); }", folder).timeout(Duration.ofMillis(500))) {
            for (JsEngine engine : Engines.standard()) {
                assertTrue(assertThrows(
                                HarnessException.class, () -> js.function("f").call(engine))
                        .getMessage()
                        .contains("endless loop"));
            }
        }
    }

    @Test
    void graalJsReachesNoHostClassAndWritesNoFile() {
        Path target = folder.resolve("written");
        String path = Values.show(target.toString());
        for (String attempt : List.of(
                "new (Java.type('java.io.File'))(%s).createNewFile()",
                "new java.io.FileWriter(%s)",
                "require('fs').writeFileSync(%s, '')",
                "load(%s)",
                "Polyglot.evalFile('js', %s)")) {
            try (Script js = Script.source("function f() { " + attempt.formatted(path) + "; }", folder)) {
                assertInstanceOf(Thrown.class, js.function("f").call(Engines.graal()), attempt);
            }
        }
        assertFalse(Files.exists(target));
    }
}
