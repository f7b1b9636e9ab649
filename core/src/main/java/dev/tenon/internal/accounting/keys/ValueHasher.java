package dev.tenon.internal.accounting.keys;

import dev.tenon.internal.accounting.hint.ColumnReading;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;

/** Hashes values as one reading spells them, for one thread. */
final class ValueHasher {
    /** Neither is the hash of any value. */
    static final long BLANK = 0;

    static final long REFUSED = 1;

    /** Nobody gains by making two values collide here, and a fixed seed gives the same answer each time. */
    private static final KeyHasher HASHER = new KeyHasher(0x5DEECE66DL);

    private final KeyEncoder encoder;
    private final Block key = new Block();

    ValueHasher(ColumnReading reading) {
        this.encoder = reading.encoders().get();
    }

    long hash(Value value) {
        if (value.isNull()) {
            return BLANK;
        }
        key.setLength(0);
        int row = Row.begin(key);
        int end =
                encoder.copyIfPlain(value.bytes(), value.from(), value.to(), key.reserve(value.length()), key.length());
        try {
            if (end >= 0) {
                key.setLength(end);
            } else if (!encoder.append(value, key)) {
                return BLANK;
            }
        } catch (BadRowException e) {
            return REFUSED;
        }
        Row.endKey(key, row);
        return HASHER.hashKey(key.bytes(), row) | 2;
    }

    static boolean isKey(long hash) {
        return hash != BLANK && hash != REFUSED;
    }

    /** Of a key with one more part. */
    static long combine(long first, long next) {
        if (isKey(first) && isKey(next)) {
            return KeyHasher.mix(KeyHasher.mix(first) + next) | 2;
        }
        return first == REFUSED || next == REFUSED ? REFUSED : BLANK;
    }
}
