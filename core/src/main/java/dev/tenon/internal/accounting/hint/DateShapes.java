package dev.tenon.internal.accounting.hint;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells from their look whether keys are dates or times, and spelled alike. It spares most joins the date parser. */
final class DateShapes {
    private static final int LONGEST_CHARACTERS = 40;
    private static final String MONTHS = " jan feb mar apr may jun jul aug sep oct nov dec";

    private DateShapes() {}

    /** The shapes of those that may be dates or times. */
    static Set<String> of(List<String> texts) {
        Set<String> shapes = new HashSet<>();
        for (String text : texts) {
            String shape = text.length() > LONGEST_CHARACTERS ? "" : shapeOf(text);
            if (isOfDate(shape)) {
                shapes.add(shape);
            }
        }
        return shapes;
    }

    /** A letter for each number and word, between the marks. */
    private static String shapeOf(String text) {
        StringBuilder shape = new StringBuilder();
        for (int start = 0, end = 1; start < text.length(); start = end++) {
            int kind = Characters.kindOf(text.charAt(start));
            boolean runs = kind == Characters.DIGIT || kind == Characters.LETTER;
            while (runs && end < text.length() && Characters.kindOf(text.charAt(end)) == kind) {
                end++;
            }
            String run = text.substring(start, end);
            // A day past the twelfth shows which of the first two numbers is the month, and a zero that they are
            // padded.
            boolean mayLead = shape.length() <= 2 && shape.indexOf("y") < 0;
            shape.append(
                    kind == Characters.DIGIT ? letterOfNumber(run, mayLead) : runs ? letterOfWord(run) : run.charAt(0));
        }
        return shape.toString();
    }

    private static char letterOfNumber(String digits, boolean mayLead) {
        if (digits.length() > 2) {
            return digits.length() == 4 ? 'y' : 'x';
        }
        return !mayLead ? 'n' : digits.charAt(0) == '0' ? 'z' : Integer.parseInt(digits) > 12 ? 'd' : 'n';
    }

    private static char letterOfWord(String word) {
        boolean isMonth =
                word.length() >= 3 && MONTHS.contains(" " + word.substring(0, 3).toLowerCase(Locale.ROOT));
        return isMonth ? 'm' : 'w';
    }

    private static boolean isOfDate(String shape) {
        int fields = 0;
        for (int index = 0; index < shape.length() && fields < 3; index++) {
            char letter = shape.charAt(index);
            if ("nzdm".indexOf(letter) >= 0 || (letter == 'y' && shape.indexOf('y') == index && fields != 1)) {
                fields++;
            } else if (letter == ':' && index == 1) {
                return fields == 1;
            } else if ("-/., ".indexOf(letter) < 0) {
                return false;
            }
        }
        return fields == 3;
    }
}
