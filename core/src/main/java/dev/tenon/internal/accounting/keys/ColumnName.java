package dev.tenon.internal.accounting.keys;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What a column's name says of it.
 *
 * @param whole the name without case or marks
 * @param subject its words other than those, such as "id", that any table's key could have
 * @param isOfKey whether it has such a word
 * @param table the words of its table's name
 */
record ColumnName(String whole, List<String> subject, boolean isOfKey, List<String> table) {
    private static final Set<String> KEY_WORDS = Set.of(
            "id",
            "key",
            "code",
            "no",
            "nr",
            "num",
            "number",
            "ref",
            "pk",
            "fk",
            "uid",
            "uuid",
            "n",
            "i",
            "index",
            "idx",
            "row",
            "rownum",
            "line",
            "record",
            "seq",
            "sequence",
            "serial",
            "counter",
            "rank",
            "unnamed",
            "0");

    /** How far two names speak for a key. */
    enum Kinship {
        NONE(0.5),
        /** They share a word. */
        LOOSE(0.65),
        /** They are the same, but say nothing, as "id" does. */
        GENERIC(0.9),
        /** They name the same thing, or one names the other's table. */
        CLOSE(1);

        final double weight;

        Kinship(double weight) {
            this.weight = weight;
        }
    }

    static ColumnName of(String name, String table) {
        List<String> words = wordsOf(name);
        List<String> subject = new ArrayList<>(words);
        boolean isOfKey = subject.removeAll(KEY_WORDS);
        // As in c_custkey and o_custkey.
        if (subject.size() > 1 && subject.get(0).matches("[a-z]")) {
            subject.remove(0);
        }
        return new ColumnName(String.join("", words), subject, isOfKey, wordsOf(table));
    }

    private static List<String> wordsOf(String name) {
        String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        List<String> words = new ArrayList<>();
        for (String word :
                spaced.replaceAll("(?<=[a-z]{3})(id|key|code)\\b", " $1").split("[^\\p{L}\\p{N}]+", -1)) {
            if (!word.isEmpty()) {
                words.add(word.length() > 3 ? word.replaceFirst("ies$", "y").replaceFirst("(?<!s)s$", "") : word);
            }
        }
        return words;
    }

    Kinship kinshipWith(ColumnName other) {
        if (whole.isEmpty() || other.whole.isEmpty()) {
            return Kinship.NONE;
        }
        if (subject.isEmpty() && other.subject.isEmpty()) {
            return whole.equals(other.whole) ? Kinship.GENERIC : Kinship.NONE;
        }
        if (subject.isEmpty() || other.subject.isEmpty()) {
            return (subject.isEmpty() ? other.namesTableOf(this) : namesTableOf(other)) ? Kinship.CLOSE : Kinship.NONE;
        }
        int shorter = Math.min(subject.size(), other.subject.size());
        boolean endAlike = true;
        for (int back = 1; back <= shorter; back++) {
            endAlike &= areAkin(subject.get(subject.size() - back), other.subject.get(other.subject.size() - back));
        }
        // A billing_customer_id is a customer_id, but a birth_date is not any date.
        if (whole.equals(other.whole)
                || (endAlike && (subject.size() == other.subject.size() || (isOfKey && other.isOfKey)))) {
            return Kinship.CLOSE;
        }
        return Collections.disjoint(subject, other.subject) ? Kinship.NONE : Kinship.LOOSE;
    }

    private boolean namesTableOf(ColumnName key) {
        return key.table.stream().anyMatch(word -> word.length() > 1 && areAkin(subject.get(subject.size() - 1), word));
    }

    /** The same, or one is short for the other: cust, yr, acct. */
    private static boolean areAkin(String one, String other) {
        String brief = one.length() <= other.length() ? one : other;
        String full = one.length() <= other.length() ? other : one;
        if (brief.equals(full) || (brief.length() >= 3 && full.startsWith(brief))) {
            return true;
        }
        int at = 0;
        for (int letter = 1; letter < brief.length() && at >= 0; letter++) {
            at = "aeiou".indexOf(brief.charAt(letter)) >= 0 ? -1 : full.indexOf(brief.charAt(letter), at + 1);
        }
        return at > 0 && brief.charAt(0) == full.charAt(0) && brief.chars().allMatch(Character::isLetter);
    }
}
