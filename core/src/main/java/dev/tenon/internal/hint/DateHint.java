package dev.tenon.internal.hint;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.key.KeyEncoder;
import dev.tenon.internal.key.KeyRule;
import dev.tenon.internal.report.KeySample;
import java.util.ArrayList;
import java.util.List;

/** The hint for keys that are the same days in different spellings. */
final class DateHint {
    /** Stands for the default, which needs no option. */
    private static final String ISO = "ISO";

    private static final String EXCEL = "excel";
    /** How many keys of a side a pattern must read to be said to fit it. */
    private static final int TRIED_KEYS = 500;

    private final StepKeys keys;
    private final int part;

    private DateHint(StepKeys keys, int part) {
        this.keys = keys;
        this.part = part;
    }

    static void add(StepKeys keys, List<Hint> hints) {
        List<KeySample.Sampled> firstLeft = keys.tally().unmatchedLeftKeys().keys(1);
        List<KeySample.Sampled> firstRight = keys.tally().rightKeys().keys(1);
        if (firstLeft.isEmpty() || firstRight.isEmpty() || !keys.traits().hasDateMark()) {
            return;
        }
        for (int part = 0; part < keys.step().keys().size(); part++) {
            String left = firstLeft.get(0).parts().get(part);
            String right = firstRight.get(0).parts().get(part);
            if (keys.isText(part) && (mayBeDate(left) || mayBeDate(right))) {
                new DateHint(keys, part).add(hints);
            }
        }
    }

    /** Spares the usual join from loading the date parser. */
    private static boolean mayBeDate(String text) {
        int marks = 0;
        int digits = 0;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            marks += "-/. ".indexOf(character) >= 0 ? 1 : 0;
            digits += character >= '0' && character <= '9' ? 1 : 0;
        }
        return marks >= 2 && digits >= 3 && text.length() < 36 && text.indexOf('@') < 0;
    }

    private void add(List<Hint> hints) {
        List<String> leftPatterns = patternsFitting(keys.unmatchedLeft());
        List<String> rightPatterns = leftPatterns.isEmpty() ? List.of() : patternsFitting(keys.right());
        Hint best = null;
        long bestRows = 0;
        for (String left : leftPatterns) {
            for (String right : rightPatterns) {
                Retrial retrial =
                        new Retrial(keys, keys.unmatchedLeft(), keys.right(), respelling(left), respelling(right));
                if (retrial.gainedRows() > bestRows) {
                    bestRows = retrial.gainedRows();
                    String option = keys.matchOption(part, Match.DATE)
                            + formatOption(keys.leftName(), left)
                            + formatOption(keys.rightName(), right);
                    String caveat = doubt(keys.leftName(), leftPatterns) + doubt(keys.rightName(), rightPatterns);
                    best = retrial.toHint("date", "how a date is written", option, caveat);
                }
            }
        }
        if (best != null) {
            hints.add(best);
        }
    }

    private Retrial.Respelling respelling(String pattern) {
        return Retrial.respelling(List.of(part), encoder(pattern));
    }

    private static KeyEncoder encoder(String pattern) {
        return new KeyRule(Match.DATE, pattern.equals(ISO) ? null : pattern, null).newEncoder();
    }

    private static String formatOption(String table, String pattern) {
        return pattern.equals(ISO) ? "" : StepKeys.tableOption("--date-format", table, pattern);
    }

    private static String doubt(String table, List<String> patterns) {
        return patterns.size() < 2
                ? ""
                : ". Check it: the dates of " + table + " fit " + String.join(" and ", patterns);
    }

    private List<String> patternsFitting(List<KeySample.Sampled> side) {
        List<String> fitting = new ArrayList<>();
        for (List<String> family : patternFamilies()) {
            // Within a family the first that fits is the plainest way to say the same thing.
            family.stream().filter(pattern -> fits(pattern, side)).findFirst().ifPresent(fitting::add);
        }
        return fitting.contains(ISO) ? List.of(ISO) : fitting;
    }

    private boolean fits(String pattern, List<KeySample.Sampled> side) {
        KeyEncoder encoder = encoder(pattern);
        return side.stream()
                .limit(TRIED_KEYS)
                .allMatch(key -> Retrial.canonical(key.parts().get(part), encoder) != null);
    }

    private static List<List<String>> patternFamilies() {
        List<List<String>> families = new ArrayList<>(List.of(List.of(ISO), List.of("yyyyMMdd"), List.of(EXCEL)));
        List<String> days = new ArrayList<>(
                List.of("dd MMM yyyy", "dd-MMM-yyyy", "dd-MMM-yy", "dd MMMM yyyy", "MMM dd, yyyy", "MMMM dd, yyyy"));
        for (String mark : List.of("/", ".", "-")) {
            for (String order : List.of("dd/MM/yyyy", "MM/dd/yyyy", "yyyy/MM/dd", "dd/MM/yy", "MM/dd/yy")) {
                days.add(order.replace("/", mark));
            }
        }
        for (String day : days) {
            String unpadded = day.replace("dd", "d").replaceAll("(?<!M)MM(?!M)", "M");
            families.add(List.of(day, unpadded, unpadded + "[ H:mm[:ss]]", unpadded + "[ h:mm[:ss] a]"));
        }
        return families;
    }
}
