package isoterra.rules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gen     | isoterra.gen.. jdk.incubator.vector..",
                "sim     | isoterra.gen.. isoterra.sim..",
            })
    void theCoreUsesNoLibrary(String module, String allowed) {
        classes()
                .that()
                .resideInAPackage("isoterra." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage((allowed + " java.. org.jspecify..").split(" "))
                .check(Product.CLASSES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "harness | isoterra.gen.. isoterra.sim.. isoterra.server.. isoterra.client.. isoterra.cli..",
                "server  | isoterra.harness.. isoterra.client.. isoterra.cli.. java.awt..",
                "client  | isoterra.harness.. isoterra.cli..",
            })
    void dependenciesPointOneWay(String module, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage("isoterra." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden.split(" "))
                .check(Product.CLASSES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "org.graalvm..          | isoterra.harness..",
                "org.joml..             | isoterra.client..",
                "org.lwjgl..            | isoterra.client.gl.. isoterra.client.window.. isoterra.client.audio..",
                "jdk.incubator.vector.. | isoterra.gen.tuned..",
            })
    void aLibraryStaysInItsPackages(String library, String packages) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(Product.CLASSES);
    }

    @Test
    void twoWorldsShareNoVariable() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage("isoterra.harness..")
                .should()
                .beFinal()
                .check(Product.CLASSES);
    }
}
