package isoterra.harness.parity;

import isoterra.harness.engine.Resources;

/** A result as one page with no scripts and no outside files. */
final class HtmlReport {
    private static final int STRIP_HEIGHT = 12;

    private HtmlReport() {}

    static String of(Result result) {
        StringBuilder maps = new StringBuilder();
        for (DifferenceMap map : result.maps.get()) {
            int rows = (map.labels().size() + map.width() - 1) / map.width();
            int height = rows == 1 ? STRIP_HEIGHT : 1;
            maps.append("<figure><svg role=\"img\" viewBox=\"0 0 " + map.width() + " " + rows * height + "\">");
            map.differs().stream()
                    .forEach(cell -> maps.append("<rect x=\"" + cell % map.width() + "\" y=\"" + cell / map.width()
                            + "\" width=\"1\" height=\"" + height + "\"><title>"
                            + escape(map.labels().get(cell)) + "</title></rect>"));
            maps.append("</svg><figcaption>" + escape(map.title()) + ". From ("
                    + escape(map.labels().get(0)) + ") to ("
                    + escape(map.labels().get(map.labels().size() - 1)) + "), <b>"
                    + map.differs().cardinality() + " of " + map.labels().size()
                    + "</b> differ.</figcaption></figure>\n");
        }
        String report = result.report();
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title>
                <style>%2$s</style>
                <h1 class="%3$s">%1$s</h1>
                <pre>%4$s</pre>
                %5$s
                </html>
                """.formatted(
                        escape(TextReport.headline(result)),
                        Resources.text("page.css"),
                        result.passed() ? "pass" : "fail",
                        escape(report.substring(report.indexOf('\n') + 1)),
                        maps.isEmpty()
                                ? ""
                                : "<h2>Where they differ</h2>\n<p>Red cells differ. Point at one to see its input.</p>\n<section>"
                                        + maps + "</section>");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
