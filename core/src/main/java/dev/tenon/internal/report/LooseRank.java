package dev.tenon.internal.report;

import dev.tenon.internal.key.CodePoints;
import dev.tenon.internal.key.CompositeKey;
import dev.tenon.internal.row.KeyHasher;

/**
 * A hash that is equal for keys that a looser match rule would make equal. Both sides keep the keys of lowest rank, so
 * their samples hold the same near misses, though the keys went to different partitions or machines.
 */
final class LooseRank {
    /** For each ASCII byte, what it adds to the hash; 0 for a byte that is left out. */
    private static final byte[] WEIGHTS = new byte[128];

    private static final int SHORTEST_DATE_BYTES = 6;

    static {
        for (int character = 0; character < WEIGHTS.length; character++) {
            // Zeros and marks come and go with a number's spelling, and the folding of ß makes one s into two.
            boolean ignored = "0.,+ sS".indexOf(character) >= 0;
            WEIGHTS[character] = ignored ? 0 : (byte) Character.toLowerCase(character);
        }
    }

    private LooseRank() {}

    /** A number from 0 to {@link Integer#MAX_VALUE}. */
    static int of(byte[] bytes, int from, int to) {
        long hash = 0;
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0) {
                return ofUnusual(bytes, from, to);
            }
            int weight = WEIGHTS[bytes[at]];
            // Arithmetic in place of a branch, which the zeros in numeric keys would make unpredictable.
            hash = Long.rotateLeft(hash, (-weight >> 31) & 7) ^ weight;
        }
        return finish(hash);
    }

    /** For keys that are composite or not ASCII. */
    private static int ofUnusual(byte[] bytes, int from, int to) {
        long hash = 0;
        for (int start = from; start < to; ) {
            int end = start;
            while (end < to && bytes[end] != CompositeKey.SEPARATOR) {
                end++;
            }
            // The spellings of a day share too little, so the key's other parts decide alone.
            boolean isDatePart = end - start < to - from && looksLikeDate(bytes, start, end);
            if (!isDatePart && bytes[start] != CompositeKey.NULL_PART) {
                for (int at = start; at < end; at += CodePoints.lengthAt(bytes, at)) {
                    int weight = weightOf(CodePoints.at(bytes, at));
                    hash = weight == 0 ? hash : Long.rotateLeft(hash, 7) ^ weight;
                }
            }
            start = end + 1;
        }
        return finish(hash);
    }

    private static int weightOf(int codePoint) {
        int folded = Character.toLowerCase(Character.toUpperCase(codePoint));
        return folded < WEIGHTS.length ? WEIGHTS[folded] : folded == 'ß' ? 0 : folded;
    }

    private static boolean looksLikeDate(byte[] bytes, int from, int to) {
        int marks = 0;
        for (int at = from; at < Math.min(to, from + 10); at++) {
            marks += bytes[at] == '-' || bytes[at] == '/' || bytes[at] == '.' ? 1 : 0;
        }
        return marks == 2 && to - from >= SHORTEST_DATE_BYTES && bytes[from] >= '0' && bytes[from] <= '9';
    }

    private static int finish(long hash) {
        return (int) (KeyHasher.mix(KeyHasher.mix(hash + 1)) >>> 33);
    }
}
