package dev.tenon.bench;

import java.util.List;
import java.util.SplittableRandom;

/** The tables of the suite fuzzy: made-up people, and a list of every fifth of them with one typo in the name. */
final class NameTables {
    static final Table CONTACTS = contacts("contacts.csv", 1);
    static final Table SIGNUPS = signups("signups.csv", 1);
    static final Table MANY_CONTACTS = contacts("many_contacts.csv", 10);
    static final Table MANY_SIGNUPS = signups("many_signups.csv", 10);

    private static final String[] ONSETS = "b br c ch d f g h j k l l m m n p r r s s sh st t t v w".split(" ");
    private static final String[] VOWELS = "a a a e e e i i o o u ie ou y".split(" ");
    private static final int FIRST_NAMES = 3_000;
    private static final int LAST_NAMES = 200_000;
    private static final int CONTACTS_PER_SIGNUP = 5;

    private NameTables() {}

    private static Table contacts(String file, int times) {
        return Tables.generated(
                file,
                3 * times,
                100_000L * times,
                "contact,name",
                List.of(),
                row -> row.add(row.rowNumber()).add(nameOf(row.rowNumber())));
    }

    private static Table signups(String file, int times) {
        return Tables.generated(file, times, 20_000L * times, "meant,typed", List.of(), row -> {
            long contact = row.rowNumber() * CONTACTS_PER_SIGNUP;
            row.add(contact).add(faulty(nameOf(contact), row));
        });
    }

    /** A few names are common and most are rare. A third of the people have a middle name. */
    private static String nameOf(long person) {
        SplittableRandom random = new SplittableRandom(person);
        String middle = random.nextInt(3) == 0 ? word(random, FIRST_NAMES, 2) + " " : "";
        return word(random, FIRST_NAMES, 2) + " " + middle + word(random, LAST_NAMES, 3);
    }

    private static String word(SplittableRandom chooser, int choices, int syllables) {
        double draw = chooser.nextDouble();
        SplittableRandom random = new SplittableRandom(-(long) (choices * draw * draw * draw) * 4 - syllables);
        StringBuilder word = new StringBuilder();
        for (int syllable = 0; syllable < syllables; syllable++) {
            word.append(ONSETS[random.nextInt(ONSETS.length)]).append(VOWELS[random.nextInt(VOWELS.length)]);
            word.append(random.nextInt(3) == 0 ? "nrls".charAt(random.nextInt(4)) + "" : "");
        }
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private static String faulty(String name, RowWriter row) {
        int at = (int) row.upTo(name.length() - 2);
        char letter = (char) ('a' - 1 + row.upTo(26));
        return switch ((int) row.upTo(4)) {
            case 1 -> name.substring(0, at) + name.substring(at + 1);
            case 2 -> name.substring(0, at) + letter + name.substring(at);
            case 3 -> name.substring(0, at) + letter + name.substring(at + 1);
            default -> name.substring(0, at) + name.charAt(at + 1) + name.charAt(at) + name.substring(at + 2);
        };
    }
}
