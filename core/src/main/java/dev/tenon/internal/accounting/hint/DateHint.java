package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hint for keys that are the same days in different spellings. */
final class DateHint {
    /** Stands for the default, which needs no option. */
    private static final String ISO = "ISO";

    private static final String EXCEL = "excel";
    /** Enough to tell if a side has dates, though some of its keys may be words such as "unknown". */
    private static final int GLANCED_KEYS = 5;

    /** How many keys of a side a pattern must read to be said to fit it. Keys without a digit are passed over. */
    private static final int TRIED_KEYS = 500;

    private final StepKeys keys;
    private final int part;

    private DateHint(StepKeys keys, int part) {
        this.keys = keys;
        this.part = part;
    }

    static void add(StepKeys keys, List<Hint> hints) {
        if (!keys.traits().hasDateMark()) {
            return;
        }
        for (int part = 0; part < keys.step().keys().size(); part++) {
            if (keys.isText(part) && (mayHoldDates(keys.unmatchedLeft(), part) || mayHoldDates(keys.right(), part))) {
                new DateHint(keys, part).add(hints);
            }
        }
    }

    private static boolean mayHoldDates(List<KeySample.Sampled> side, int part) {
        for (KeySample.Sampled key : side.subList(0, Math.min(GLANCED_KEYS, side.size()))) {
            if (mayBeDate(key.parts().get(part))) {
                return true;
            }
        }
        return false;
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
                if (keys.step().keys().size() == 1) {
                    retrial.scaleForChance();
                }
                if (retrial.gainedRows() > bestRows) {
                    bestRows = retrial.gainedRows();
                    String option = keys.matchOption(part, Match.DATE)
                            + (left.equals(ISO) ? "" : keys.leftOption("--date-format", left))
                            + (right.equals(ISO) ? "" : keys.rightOption("--date-format", right));
                    String caveat = doubt(keys.leftName(), leftPatterns) + doubt(keys.rightName(), rightPatterns);
                    best = retrial.toHint("date", "how a date is written", option, caveat, firstWord());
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

    /** A sampled key that stands in place of a date, or null. */
    private @Nullable String firstWord() {
        return Stream.concat(keys.unmatchedLeft().stream(), keys.right().stream())
                .map(key -> key.parts().get(part))
                .filter(text -> !text.isEmpty() && !hasDigit(text))
                .findFirst()
                .orElse(null);
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }

    private static String doubt(String table, List<String> patterns) {
        return patterns.size() < 2
                ? ""
                : ". Check it: the dates of " + table + " fit " + String.join(" and ", patterns);
    }

    private List<String> patternsFitting(List<KeySample.Sampled> side) {
        List<String> dates = side.stream()
                .map(key -> key.parts().get(part))
                .filter(DateHint::hasDigit)
                .limit(TRIED_KEYS)
                .toList();
        if (dates.isEmpty()) {
            return List.of();
        }
        List<String> fitting = new ArrayList<>();
        for (List<String> family : patternFamilies()) {
            // Within a family the first that fits is the plainest way to say the same thing.
            family.stream().filter(pattern -> fits(pattern, dates)).findFirst().ifPresent(fitting::add);
        }
        return fitting.contains(ISO) ? List.of(ISO) : fitting;
    }

    private static boolean fits(String pattern, List<String> dates) {
        KeyEncoder encoder = encoder(pattern);
        return dates.stream().allMatch(date -> Retrial.canonical(date, encoder) != null);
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
