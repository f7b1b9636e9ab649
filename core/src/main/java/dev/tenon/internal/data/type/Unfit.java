package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;

/** The errors for values that are not what a comparison or a function needs, each with its remedy. */
public final class Unfit {
    /** Stands for a table whose name is not known. */
    public static final String ANY_TABLE = Advice.ANY_TABLE.subject();

    private static final int LONGEST_NULL_CHARACTERS = 40;

    private Unfit() {}

    public static BadRowException notANumber(Value value, String table) {
        String text = value.text();
        if (text.matches(".*\\p{Sc}.*") && text.matches(".*\\d.*")) {
            return new BadRowException(
                    Words.quoted(text) + " is not a number. Take its currency off with replace or trim");
        }
        boolean hasMarks = text.matches("[\\s\\p{Zs}+-]*\\d[\\d.,\\s\\p{Zs}]*");
        return new BadRowException(Words.quoted(text) + " is not a number. "
                + (hasMarks ? remedyForMarks(table) : remedyForWord(value, table)));
    }

    public static String remedyForMarks(String table) {
        return "Say which decimal mark the table uses with " + option("--decimal", table, ".") + " or "
                + option("--decimal", table, ",");
    }

    /** The noun is "date" or "time". */
    public static BadRowException notATime(Value value, String noun, Notation notation, String table) {
        String text = value.text();
        String pattern = value.kind() == Kind.TEMPORAL ? null : notation.dateFormat();
        String iso = noun.equals("date") ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss";
        return new BadRowException(Words.quoted(text) + " is not a " + noun + " in the form "
                + (pattern == null ? iso : pattern) + ". "
                + (text.chars().anyMatch(Character::isDigit)
                        ? "Give the table's own form with " + option("--date-format", table, "PATTERN")
                        : remedyForWord(value, table)));
    }

    /** What to do about a word that stands in place of a value. */
    public static String remedyForWord(Value value, String table) {
        String text = value.text();
        if (text.length() > LONGEST_NULL_CHARACTERS) {
            return "Set such rows aside with --rejects, which leaves them out of an outer join too";
        }
        // No option makes a null of text in quotes.
        return "If it means no value, "
                + (value.kind() == Kind.QUOTED
                        ? "write nullif(COLUMN, '" + Words.printable(text.replace("'", "''"))
                                + "') in place of the column"
                        : "add " + option("--null", table, text));
    }

    /** An option for one table or column, ready for a shell. */
    public static String option(String name, String subject, String value) {
        return new Advice(subject).option(name, value);
    }
}
