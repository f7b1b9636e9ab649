package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.format.text.NullSpellings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A column that is one leaf. */
final class FlatBatches implements ColumnBatches {
    private final LeafReader leaf;
    private final ValueType type;
    private final @Nullable NullSpellings nulls;
    private final Block spelled = new Block(0);
    /** Strings are their own text. */
    private final int nativeKind;

    private final boolean alwaysSpells;

    FlatBatches(LeafReader leaf, @Nullable NullSpellings nulls) {
        this.leaf = leaf;
        this.nulls = nulls;
        type = leaf.type;
        alwaysSpells = nulls != null || !type.isStoredAsWritten();
        nativeKind = type.isText() ? Kind.TEXT : Kind.NATIVE;
    }

    @Override
    public boolean isSound() throws IOException {
        return !leaf.checked().hasFaults();
    }

    @Override
    public int longest() throws IOException {
        return Math.max(type.width, leaf.checked().longest());
    }

    @Override
    public boolean hasMore() {
        return leaf.hasMore();
    }

    @Override
    public void read(int row, Value into) throws IOException {
        leaf.decode();
        leaf.read(row, spelled, into);
        findNull(into);
    }

    private void findNull(Value text) {
        if (nulls != null && nulls.kindOf(text.bytes(), text.from(), text.to()) == Kind.NULL) {
            text.setEmpty(Kind.NULL);
        }
    }

    @Override
    public void readNative(int row, Value into) throws IOException {
        StoredValues values = leaf.decode();
        int number = leaf.numbers[row];
        if (alwaysSpells || number == StoredValues.NULL) {
            read(row, into);
        } else {
            leaf.requireSound(values, number);
            into.set(nativeKind, values.bytes(), values.from(number), values.length(number));
        }
    }

    @Override
    public Fetcher newNativeFetcher() {
        return alwaysSpells
                ? new TextFetcher(null)
                : (rows, count, into) -> leaf.decode().gather(leaf.numbers, rows, count, nativeKind, into);
    }

    @Override
    public Fetcher newFetcher(BatchReader.@Nullable Conversion conversion) {
        return conversion == null && type.isText() ? newNativeFetcher() : new TextFetcher(conversion);
    }

    /** Spells and converts the values of a plain page for each row, and those of a dictionary when first needed. */
    private final class TextFetcher implements Fetcher {
        private final BatchReader.@Nullable Conversion conversion;
        private final boolean onlySpells;
        private final Block text = new Block(0);
        private final Block scratch = new Block(0);
        private final Value value = new Value();
        private @Nullable StoredValues dictionary;
        /** The span of a null, and then of each entry of that dictionary, or 0 while it is not known. */
        private long[] known = new long[0];

        TextFetcher(BatchReader.@Nullable Conversion conversion) {
            this.conversion = conversion;
            onlySpells = nulls == null && (conversion == null || conversion.keepsValuesOf(type.columnType));
        }

        @Override
        public void fetch(int[] rows, int count, ValueVector into) throws IOException {
            StoredValues values = leaf.decode();
            // Printing a number again is quicker than finding its text in a large dictionary.
            if (leaf.usesDictionary() && (values.staysCached() || !onlySpells || type.scaleOfWords() < 0)) {
                lookUp(values, rows, count, into.spans);
                into.bytes = text.bytes();
                into.touch(rows, values.staysCached() ? 0 : count);
                return;
            }
            dictionary = null;
            text.clear();
            if (onlySpells && type.scaleOfWords() >= 0) {
                values.gatherWords(leaf.numbers, rows, count, into.spans);
                printWords(rows, count, make(values, StoredValues.NULL), into.spans);
            } else {
                makeAll(values, rows, count, into.spans);
            }
            into.bytes = text.bytes();
        }

        private void lookUp(StoredValues values, int[] rows, int count, long[] spans) {
            if (dictionary != values) {
                dictionary = values;
                known = new long[values.count() + 1];
                text.clear();
            }
            int[] numbers = leaf.numbers;
            long[] made = known;
            long unknown = 0;
            for (int index = 0; index < count; index++) {
                long span = made[numbers[rows[index]] + 1];
                spans[rows[index]] = span;
                unknown |= span - 1;
            }
            for (int index = 0; unknown < 0 && index < count; index++) {
                int row = rows[index];
                if (spans[row] == 0) {
                    int entry = numbers[row] + 1;
                    made[entry] = made[entry] == 0 ? make(values, numbers[row]) : made[entry];
                    spans[row] = made[entry];
                }
            }
        }

        /** Replaces each row's number by the span of its text. */
        private void printWords(int[] rows, int count, long nullSpan, long[] spans) {
            int[] numbers = leaf.numbers;
            int scale = type.scaleOfWords();
            byte[] bytes = text.reserve(count * Digits.MAX_LENGTH);
            int at = text.length();
            for (int index = 0; index < count; index++) {
                int row = rows[index];
                int end =
                        scale == 0 ? Digits.put(spans[row], bytes, at) : Digits.putScaled(spans[row], scale, bytes, at);
                spans[row] = numbers[row] == StoredValues.NULL ? nullSpan : ValueVector.span(Kind.NUMBER, at, end - at);
                at = end;
            }
            text.setLength(at);
        }

        private void makeAll(StoredValues values, int[] rows, int count, long[] spans) {
            int[] numbers = leaf.numbers;
            for (int index = 0; index < count; index++) {
                spans[rows[index]] = make(values, numbers[rows[index]]);
            }
        }

        private long make(StoredValues values, int number) {
            int start = text.length();
            int kind = type.kind;
            if (onlySpells && number != StoredValues.NULL) {
                type.spell(values.bytes(), values.from(number), values.length(number), text);
            } else {
                kind = convert(values, number);
            }
            return ValueVector.span(kind, start, text.length() - start);
        }

        private int convert(StoredValues values, int number) {
            if (number == StoredValues.NULL) {
                value.setEmpty(Kind.NULL);
            } else {
                type.read(values.bytes(), values.from(number), values.length(number), scratch, value);
                findNull(value);
            }
            if (conversion != null) {
                return conversion.append(value, text);
            }
            value.appendTo(text);
            return value.kind();
        }
    }
}
