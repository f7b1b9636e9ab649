package dev.tenon.internal.data.key;

/** Steps through UTF-8 that is known to be valid, for loops that cannot afford a string for each row. */
public final class CodePoints {
    private CodePoints() {}

    public static int lengthAt(byte[] bytes, int at) {
        return bytes[at] >= 0 ? 1 : Integer.numberOfLeadingZeros(~bytes[at] << 24);
    }

    public static int at(byte[] bytes, int at) {
        int length = lengthAt(bytes, at);
        int codePoint = length == 1 ? bytes[at] : bytes[at] & (0x7F >> length);
        for (int index = 1; index < length; index++) {
            codePoint = codePoint << 6 | (bytes[at + index] & 0x3F);
        }
        return codePoint;
    }
}
