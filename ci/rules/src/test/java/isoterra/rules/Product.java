package isoterra.rules;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

/** The bytecode of every module, read once. */
final class Product {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(
                    "isoterra.gen",
                    "isoterra.harness",
                    "isoterra.sim",
                    "isoterra.server",
                    "isoterra.client",
                    "isoterra.cli");

    private Product() {}
}
