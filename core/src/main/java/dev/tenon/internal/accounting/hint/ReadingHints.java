package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.internal.exec.scan.Doubt;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.List;

/** Hints that a table may not have been read as it was meant. */
public final class ReadingHints {
    private static final int SHOWN_PATHS = 10;

    private ReadingHints() {}

    public static void add(Source source, ScanCounts counts, Advice advice, List<Hint> hints) {
        if (!source.leftOut().isEmpty()) {
            List<String> paths = source.leftOut();
            String example = Words.printable(String.join(", ", paths.subList(0, Math.min(SHOWN_PATHS, paths.size()))))
                    + (paths.size() > SHOWN_PATHS ? " and " + Words.number(paths.size() - SHOWN_PATHS) + " more" : "");
            hints.add(new Hint(
                    "left-out",
                    Words.printable(advice.subject()) + " was read without " + example + whyLeftOut(paths),
                    example,
                    ""));
        }
        if (counts.firstDoubt != null) {
            hints.add(hintFor(counts.firstDoubt, advice));
        }
    }

    private static Hint hintFor(Doubt doubt, Advice advice) {
        String example = Words.printable(doubt.file()) + (doubt.line() > 0 ? ", line " + doubt.line() : "") + ": "
                + Words.quoted(doubt.text());
        return switch (doubt.cause()) {
            case STRAY_QUOTES -> {
                String option = advice.option("--quote", "none");
                yield new Hint(
                        "stray-quotes",
                        "two quotes enclose lines that look like whole rows, which were read as one value (" + example
                                + "). If other quotes in the file are real, mend these. If all are ordinary text, try "
                                + option,
                        example,
                        option);
            }
            case ESCAPED_LINE_END -> {
                String option = advice.option("--escape", "\\");
                yield new Hint(
                        "escapes",
                        "a short row has a backslash before the line end above or after it (" + example
                                + "). If that escapes the line end, as in MySQL's exports, try " + option,
                        example,
                        option);
            }
        };
    }

    /** A file with a usual name is left out only by a stream's log. */
    private static String whyLeftOut(List<String> paths) {
        int hidden = 0;
        for (String path : paths) {
            hidden += Entry.nameOf(path).matches("(?s)[._].*|.*\\._COPYING_") ? 1 : 0;
        }
        String byName =
                "names that start with . or _ or end in ._COPYING_ mark what is not data or not complete. Rename any that should be read";
        String byLog = "a file that _spark_metadata does not list was never committed, and its rows may be in another";
        return ", as " + (hidden == 0 ? byLog : hidden == paths.size() ? byName : byLog + ", and " + byName);
    }
}
