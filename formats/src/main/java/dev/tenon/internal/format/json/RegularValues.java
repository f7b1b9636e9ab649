package dev.tenon.internal.format.json;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.format.survey.Surrogates;
import dev.tenon.internal.format.text.JsonSpeller;

/**
 * Finds the end of a value that is plainly valid JSON, and declines any other, for Jackson to judge. It passes no
 * control character, so the text must end with one.
 */
final class RegularValues {
    /** In place of an end. */
    static final int DECLINED = -1;

    private static final int MAX_DEPTH = 64;
    private static final int TRUE = 'e' << 24 | 'u' << 16 | 'r' << 8 | 't';
    private static final int ALSE = 'e' << 24 | 's' << 16 | 'l' << 8 | 'a';
    private static final int NULL = 'l' << 24 | 'l' << 16 | 'u' << 8 | 'n';

    private int form;

    /** The last value's {@link Kind}, with the flags of {@link ObjectFields} that tell how it is spelled. */
    int form() {
        return form;
    }

    int endOfValue(byte[] json, int from) {
        return endOfValue(json, from, 0);
    }

    private int endOfValue(byte[] json, int from, int depth) {
        byte first = json[from];
        if (first == '"') {
            form = Kind.TEXT;
            return endOfString(json, from);
        }
        if (first <= '9') {
            form = Kind.NUMBER;
            return endOfNumber(json, from);
        }
        return first == '{' || first == '[' ? endOfNested(json, from, depth) : endOfWord(json, from);
    }

    private int endOfString(byte[] json, int from) {
        int at = nextSpecial(json, from + 1);
        return json[at] == '"' ? at + 1 : endOfEscapedString(json, at);
    }

    static int nextSpecial(byte[] json, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long specials = JsonSpeller.specials(Bytes.getLong(json, at));
            if (specials != 0) {
                return at + (Long.numberOfTrailingZeros(specials) >>> 3);
            }
        }
    }

    private int endOfEscapedString(byte[] json, int firstSpecial) {
        int at = firstSpecial;
        while (json[at] == '\\') {
            int codePoint = JsonText.codePointAt(json, at);
            if (codePoint < 0 || Surrogates.isHalf(codePoint)) {
                return DECLINED;
            }
            form |= json[at + 1] == 'u' || codePoint == '/' ? ObjectFields.UNUSUAL : ObjectFields.ENCODED;
            at = nextSpecial(json, at + JsonText.escapeLength(json, at, codePoint));
        }
        return json[at] == '"' ? at + 1 : DECLINED;
    }

    private static int endOfNumber(byte[] json, int from) {
        int digits = json[from] == '-' ? from + 1 : from;
        int at = endOfDigits(json, digits);
        if (at == DECLINED || (json[digits] == '0' && at > digits + 1)) {
            return DECLINED;
        }
        if (json[at] == '.') {
            at = endOfDigits(json, at + 1);
        }
        if (at != DECLINED && (json[at] | 0x20) == 'e') {
            at = endOfDigits(json, json[at + 1] == '-' || json[at + 1] == '+' ? at + 2 : at + 1);
        }
        return at;
    }

    /** It takes one digit at least. */
    private static int endOfDigits(byte[] json, int from) {
        int at = from;
        long others;
        do {
            // A sum carries into the next byte only from one that is no digit itself.
            long values = Bytes.getLong(json, at) ^ '0' * Bytes.LOW_BITS;
            others = (values + (0x80 - 10) * Bytes.LOW_BITS | values) & Bytes.HIGH_BITS;
            at += Long.numberOfTrailingZeros(others) >>> 3;
        } while (others == 0);
        return at > from ? at : DECLINED;
    }

    private int endOfWord(byte[] json, int from) {
        int at = json[from] == 'f' ? from + 1 : from;
        int letters = Bytes.getInt(json, at);
        form = letters == NULL ? Kind.NULL : Kind.BOOLEAN;
        return (at > from ? letters == ALSE : letters == TRUE || letters == NULL) ? at + Integer.BYTES : DECLINED;
    }

    private int endOfNested(byte[] json, int from, int depth) {
        int closer = json[from] == '{' ? '}' : ']';
        int forms = 0;
        int at = from;
        // An object is names and values in turn, and each item follows a mark.
        boolean isName = false;
        do {
            isName = closer == '}' && !isName;
            int start = afterBlanks(json, at + 1);
            forms |= start > at + 1 ? ObjectFields.UNUSUAL : 0;
            if (at == from && json[start] == closer) {
                isName = false;
                at = start;
                break;
            }
            int end = depth == MAX_DEPTH || (isName && json[start] != '"')
                    ? DECLINED
                    : endOfValue(json, start, depth + 1);
            if (end == DECLINED) {
                return DECLINED;
            }
            at = afterBlanks(json, end);
            forms |= at > end ? ObjectFields.UNUSUAL : form;
        } while (json[at] == (isName ? ':' : ','));
        form = Kind.NESTED | ((forms & ObjectFields.UNUSUAL) == ObjectFields.UNUSUAL ? ObjectFields.UNUSUAL : 0);
        return json[at] == closer && !isName ? at + 1 : DECLINED;
    }

    static int afterBlanks(byte[] json, int from) {
        int at = from;
        while (json[at] == ' ') {
            at++;
        }
        return at;
    }
}
