package dev.tenon.internal.data.order;

import dev.tenon.internal.data.key.AddressValues;
import dev.tenon.internal.data.key.ByteSet;
import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Tells dates, amounts and addresses in other spellings from words that merely have digits. One thread uses it. */
final class SpellingFinder {
    /** How the first three letters of any such value can go, in lower case, if it has so many together. */
    private static final ByteSet KNOWN_STARTS = ByteSet.ofTexts(
            List.of((OtherSpelling.MONTHS + "|" + OtherSpelling.WEEKDAYS + "|" + OtherSpelling.CURRENCIES)
                    .toLowerCase(Locale.ROOT)
                    .split("\\|", -1)));

    private static final int START_LETTERS = 3;
    private static final OtherSpelling[] SPELLINGS = OtherSpelling.values();

    private final AddressValues addresses = new AddressValues(Unfit.ANY_TABLE);
    private final byte[] start = new byte[START_LETTERS];
    private final StringBuilder characters = new StringBuilder();
    private final Map<OtherSpelling, Matcher> matchers = new EnumMap<>(OtherSpelling.class);

    /** Takes normal text. Null for a word. */
    @Nullable
    OtherSpelling find(Value text) {
        if (addresses.read(text)) {
            return OtherSpelling.ADDRESS;
        }
        if (!mayBeSpelling(text)) {
            return null;
        }
        characters.setLength(0);
        for (int at = text.from(); at < text.to(); at += CodePoints.lengthAt(text.bytes(), at)) {
            characters.appendCodePoint(CodePoints.at(text.bytes(), at));
        }
        for (OtherSpelling spelling : SPELLINGS) {
            if (spelling != OtherSpelling.ADDRESS
                    && matchers.computeIfAbsent(spelling, OtherSpelling::newMatcher)
                            .reset(characters)
                            .matches()) {
                return spelling;
            }
        }
        return null;
    }

    /** Spares the patterns most ids and street addresses, by their first letters. */
    private boolean mayBeSpelling(Value text) {
        byte[] bytes = text.bytes();
        int at = text.from();
        while (at < text.to() && !Character.isLetter(bytes[at]) && bytes[at] != ':') {
            at++;
        }
        int letters = 0;
        for (;
                letters < START_LETTERS && at + letters < text.to() && Character.isLetter(bytes[at + letters]);
                letters++) {
            start[letters] = (byte) (bytes[at + letters] | 0x20);
        }
        if (letters == START_LETTERS) {
            return KNOWN_STARTS.contains(start, 0, letters);
        }
        // One or two letters can start an amount only before its sign.
        return letters == 0 || at > text.from() || bytes[at + letters] == '$';
    }
}
