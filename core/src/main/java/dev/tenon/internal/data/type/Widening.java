package dev.tenon.internal.data.type;

import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Contents;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.DataType.Zone;
import java.util.ArrayList;
import java.util.List;

/** Finds the type that holds every value of two others. Where there is none, the values are mixed. */
final class Widening {
    /** A double keeps any decimal of this many digits. */
    private static final int DOUBLE_DIGITS = 15;

    private static final DataType MIXED = DataType.of(Base.MIXED);

    private Widening() {}

    static DataType union(DataType one, DataType other) {
        if (!one.hasValues() || !other.hasValues()) {
            return other.hasValues() || one.equals(DataType.NO_VALUES) ? other : one;
        }
        if (one.isNumber() && other.isNumber()) {
            return ofNumbers(one, other);
        }
        if (one.base() != other.base()) {
            return holdsDates(one, other) ? one : holdsDates(other, one) ? other : MIXED;
        }
        return switch (one.base()) {
            case TIME, TIMESTAMP -> ofClocks(one, other);
            case NESTED -> ofNested(one, other);
            default -> DataType.of(one.base(), one.variety() == other.variety() ? one.variety() : Variety.PLAIN);
        };
    }

    private static boolean holdsDates(DataType timestamp, DataType date) {
        return timestamp.base() == Base.TIMESTAMP && timestamp.zone() != Zone.UTC && date.base() == Base.DATE;
    }

    private static DataType ofNumbers(DataType one, DataType other) {
        boolean fitDouble = fitsDouble(one) && fitsDouble(other);
        Contents contents = fitDouble ? Contents.FIT_DOUBLE : Contents.ANY;
        if (one.base() == Base.INT && other.base() == Base.INT) {
            DataType wider = one.variety() == Variety.UNSIGNED && other.variety() == Variety.UNSIGNED
                    ? DataType.unsigned(Math.max(one.bits(), other.bits()))
                    : DataType.integer(Math.max(Integers.signedBits(one), Integers.signedBits(other)));
            return wider.holding(contents);
        }
        if (isExact(one) && isExact(other)) {
            int scale = Math.max(one.scale(), other.scale());
            int digits = Math.max(wholeDigits(one), wholeDigits(other)) + scale;
            if (digits <= Math.max(DataType.MAX_PRECISION, Math.max(one.precision(), other.precision()))) {
                return DataType.decimal(digits, scale).holding(contents);
            }
        }
        if (one.base() == Base.DOUBLE && other.base() == Base.DOUBLE) {
            return DataType.floating(Math.max(one.bits(), other.bits()));
        }
        return fitDouble ? DataType.of(Base.DOUBLE) : DataType.of(Base.MIXED, Variety.NUMBERS);
    }

    private static boolean isExact(DataType number) {
        return number.base() == Base.INT || number.base() == Base.DECIMAL;
    }

    private static boolean fitsDouble(DataType number) {
        return number.base() == Base.DOUBLE
                || number.contents() == Contents.FIT_DOUBLE
                || (isExact(number) && wholeDigits(number) + number.scale() <= DOUBLE_DIGITS);
    }

    private static int wholeDigits(DataType number) {
        return number.base() == Base.INT
                ? Long.toUnsignedString(-1L >>> -number.bits()).length()
                : number.precision() - number.scale();
    }

    private static DataType ofClocks(DataType one, DataType other) {
        if (one.zone() == Zone.EITHER || other.zone() == Zone.EITHER) {
            DataType either = one.zone() == Zone.EITHER ? one : other;
            Zone zone = one.zone() == Zone.EITHER ? other.zone() : one.zone();
            // Only INT96 has both its nanoseconds and the year 9999.
            return DataType.timestamp(Unit.NANOS, zone).storedAs(either.storage());
        }
        if (one.contents() == Contents.ZONED_AS_READ || other.contents() == Contents.ZONED_AS_READ) {
            return one.contents() == Contents.ZONED_AS_READ ? one : other;
        }
        if (one.zone() != other.zone()) {
            return MIXED;
        }
        return one.unit().compareTo(other.unit()) >= 0 ? one : other;
    }

    /** Members are widened, and a struct takes the fields of both if their order agrees. Other values stay JSON. */
    private static DataType ofNested(DataType one, DataType other) {
        if (one.variety() != other.variety()) {
            return DataType.of(Base.NESTED);
        }
        List<Column> members = new ArrayList<>(one.members());
        int next = 0;
        for (Column member : other.members()) {
            int place = Column.namesOf(members).indexOf(member.name());
            if (place < 0) {
                members.add(member);
                next = members.size();
                continue;
            }
            DataType wider = members.get(place).type().union(member.type());
            if (place < next
                    || wider.base() == Base.MIXED
                    || (wider.base() == Base.NESTED && wider.variety() == Variety.PLAIN)) {
                return DataType.of(Base.NESTED);
            }
            members.set(place, new Column(member.name(), wider));
            next = place + 1;
        }
        return DataType.nested(one.variety(), members);
    }
}
