package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Proposes the rules for words and numbers. */
final class RuleMends {
    private static final int CURRENCY_LETTERS = 3;

    private RuleMends() {}

    static void add(KeyPart key, int part, Evidence evidence, List<Mend> mends) {
        List<String> left = evidence.unmatchedTexts(Side.LEFT, part);
        List<String> right = evidence.texts(Side.RIGHT, part, Evidence.GLANCED_KEYS);
        int kinds = Characters.in(left) | Characters.in(right);
        if (key.comparesWords() && (kinds & Characters.LETTER) != 0) {
            Respelling folded = Respelling.under(Match.IGNORE_CASE);
            Respelling named = Respelling.under(Match.NAME);
            mends.add(new Mend(Cause.CASE, Match.IGNORE_CASE, folded, folded));
            mends.add(new Mend(Cause.NAME, Match.NAME, named, named));
        }
        // Refusing a key loads much that the usual small join has no other need of.
        int leftLetters = fewestLetters(left);
        int rightLetters = fewestLetters(right);
        boolean mayBeNumbers =
                (key.comparesWords() || key.match() == Match.NUMBER) && Math.min(leftLetters, rightLetters) == 0;
        if (mayBeNumbers && Math.max(leftLetters, rightLetters) <= CURRENCY_LETTERS) {
            addNumbers(Cause.NUMBER, Match.NUMBER, key, part, evidence, mends);
            if (kinds != Characters.DIGIT) {
                addNumbers(Cause.AMOUNT, Match.AMOUNT, key, part, evidence, mends);
            }
        }
    }

    /** Among the texts that have digits. */
    private static int fewestLetters(List<String> texts) {
        int fewest = Integer.MAX_VALUE;
        for (String text : texts) {
            int letters = 0;
            for (int index = 0; index < text.length(); index++) {
                letters += Characters.kindOf(text.charAt(index)) == Characters.LETTER ? 1 : 0;
            }
            fewest = Characters.has(text, Characters.DIGIT) ? Math.min(fewest, letters) : fewest;
        }
        return fewest;
    }

    private static void addNumbers(
            Cause cause, Match rule, KeyPart key, int part, Evidence evidence, List<Mend> mends) {
        List<Respelling> lefts = readings(rule, key.left(), Side.LEFT, part, evidence);
        for (Respelling right : lefts.isEmpty() ? lefts : readings(rule, key.right(), Side.RIGHT, part, evidence)) {
            for (Respelling left : lefts) {
                mends.add(new Mend(cause, rule == key.match() ? null : rule, left, right));
            }
        }
    }

    /** One for each decimal mark that the table may have, and that reads some of its keys. */
    private static List<Respelling> readings(Match rule, KeySide key, Side side, int part, Evidence evidence) {
        List<String> texts = evidence.texts(side, part, Evidence.GLANCED_KEYS);
        texts.addAll(evidence.unmatchedTexts(side, part));
        Character given = key.isText() ? key.notation().decimalMark() : null;
        boolean isOpen = key.isText() && given == null && key.table() != null;
        List<Respelling> readings = new ArrayList<>();
        for (String mark : isOpen && isMarked(texts) ? List.of("", ",", ".") : List.of("")) {
            KeyRule marked = new KeyRule(rule, null, mark.isEmpty() ? given : Character.valueOf(mark.charAt(0)));
            // Whole numbers read the same under a mark that another part needs.
            boolean depends = isOpen && (Characters.in(texts) & Characters.MARK) != 0;
            Respelling reading =
                    new Respelling(null, marked.newEncoder(), depends ? Map.of("--decimal", mark) : Map.of());
            if (reading.countRead(texts) > 0) {
                readings.add(reading);
            }
        }
        return readings;
    }

    /** Whether some text has a comma, or more than one point. */
    static boolean isMarked(List<String> texts) {
        for (String text : texts) {
            if (text.indexOf(',') >= 0 || text.indexOf('.') != text.lastIndexOf('.')) {
                return true;
            }
        }
        return false;
    }
}
