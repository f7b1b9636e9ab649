package dev.tenon.internal.data.key;

import java.text.Normalizer;

/**
 * Unicode normalisation in linear time. The JDK sorts a run of combining marks by insertion, so a run far longer than any
 * script has is normalised in pieces. Texts that differ still never become the same.
 */
final class NormalForms {
    private static final int MAX_MARKS = 128;

    private NormalForms() {}

    static String of(CharSequence text, Normalizer.Form form) {
        if (text.length() <= MAX_MARKS) {
            return Normalizer.normalize(text, form);
        }
        StringBuilder normal = new StringBuilder(text.length());
        int start = 0;
        int marks = 0;
        for (int at = 0, codePoint; at < text.length(); at += Character.charCount(codePoint)) {
            codePoint = Character.codePointAt(text, at);
            marks = mayCombine(codePoint) ? marks + 1 : 0;
            if (marks > MAX_MARKS) {
                normal.append(Normalizer.normalize(text.subSequence(start, at), form));
                start = at;
                marks = 1;
            }
        }
        return normal.append(Normalizer.normalize(text.subSequence(start, text.length()), form))
                .toString();
    }

    /** The half-width voicing marks of katakana are letters that decompose to marks. */
    private static boolean mayCombine(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || codePoint == 0xFF9E
                || codePoint == 0xFF9F;
    }
}
