package dev.tenon.internal.format.text;

/** Physical lines, which end in LF, CRLF or CR. */
public final class Lines {
    private Lines() {}

    /** Where the first line end at or after {@code from} is, or {@code to}. */
    public static int endOf(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        return at;
    }

    /** Where the line after the one that ends at {@code end} starts. */
    public static int after(byte[] bytes, int end, int to) {
        return end + 1 < to && bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : Math.min(to, end + 1);
    }

    public static int countEnds(byte[] bytes, int from, int to) {
        int count = 0;
        for (int end = endOf(bytes, from, to); end < to; end = endOf(bytes, after(bytes, end, to), to)) {
            count++;
        }
        return count;
    }
}
