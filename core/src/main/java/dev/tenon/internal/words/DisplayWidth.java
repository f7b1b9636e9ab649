package dev.tenon.internal.words;

/** How many cells of a terminal text takes. */
public final class DisplayWidth {
    /** First and last code points of the East Asian wide and full-width blocks, and of the emoji blocks. */
    private static final int[] WIDE_RANGES = {
        0x1100, 0x115F, 0x231A, 0x231B, 0x2614, 0x2615, 0x26A1, 0x26A1, 0x2705, 0x2705, 0x2728, 0x2728, 0x274C, 0x274C,
        0x2753, 0x2757, 0x2B50, 0x2B50, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
        0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7F0, 0x1F900, 0x1F9FF, 0x1FA70,
        0x1FAFF, 0x20000, 0x3FFFD
    };

    private DisplayWidth() {}

    public static int of(String text) {
        int width = 0;
        for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            width += of(text.codePointAt(index));
        }
        return width;
    }

    public static int of(int codePoint) {
        if (codePoint < 0x300) {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int range = 0; range < WIDE_RANGES.length && WIDE_RANGES[range] <= codePoint; range += 2) {
            if (codePoint <= WIDE_RANGES[range + 1]) {
                return 2;
            }
        }
        return 1;
    }
}
