package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.HalfFloats;

/** Binary floating point of 2, 4 or 8 bytes. */
final class FloatingType extends WordType {
    private final boolean checksDigits;
    private final Doubles printer;

    /** If {@code checksDigits}, text may come from elsewhere and have more digits than the type keeps. */
    FloatingType(int width, boolean checksDigits) {
        super(width, DataType.floating(width * Byte.SIZE), width == Short.BYTES ? Order.NONE : Order.FLOATING);
        this.checksDigits = checksDigits;
        printer = new Doubles(width * Byte.SIZE);
    }

    static double read(byte[] plain, int from, int width) {
        return switch (width) {
            case Double.BYTES -> Double.longBitsToDouble(Bytes.getLong(plain, from));
            case Float.BYTES -> Float.intBitsToFloat(Bytes.getInt(plain, from));
            default -> HalfFloats.toDouble(Bytes.getInt(plain, from));
        };
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        printer.append(read(plain, from, width), out);
    }

    @Override
    long parseWord(byte[] text, int from, int to) {
        return switch (width) {
            case Double.BYTES ->
                Double.doubleToRawLongBits(
                        checksDigits ? Doubles.parseExactly(text, from, to) : Doubles.parse(text, from, to));
            case Float.BYTES -> Float.floatToRawIntBits(Doubles.parseFloat(text, from, to));
            default -> HalfFloats.nearest(Doubles.parse(text, from, to));
        };
    }
}
