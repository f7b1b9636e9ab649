package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.format.parquet.ValueType.Order;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The quick spellings and parsers agree with the JDK on random values. */
class SpellingTest {
    private static final int TRIALS = 100_000;

    private final Random random = new Random(1);

    @Test
    void integers() {
        ValueType signed = new IntegerType(Long.BYTES, Long.SIZE, Order.SIGNED);
        ValueType unsigned = new IntegerType(Long.BYTES, Long.SIZE, Order.UNSIGNED);
        for (int trial = 0; trial < TRIALS; trial++) {
            long value = anyLong();
            assertThat(roundTrip(signed, value)).isEqualTo(Long.toString(value));
            assertThat(roundTrip(unsigned, value)).isEqualTo(Long.toUnsignedString(value));
        }
    }

    @Test
    void decimals() {
        for (int trial = 0; trial < TRIALS; trial++) {
            long value = anyLong();
            int scale = random.nextInt(19);
            String expected = BigDecimal.valueOf(value, scale).toPlainString();
            assertThat(roundTrip(new DecimalType(Long.BYTES, false, 19, scale), value))
                    .isEqualTo(expected);
            assertThat(roundTrip(new DecimalType(Long.BYTES, true, 19, scale), Long.reverseBytes(value)))
                    .isEqualTo(expected);
        }
    }

    @Test
    void doublesAreShortest() {
        ValueType type = new FloatingType(Double.BYTES, /* checksDigits= */ true);
        for (int trial = 0; trial < TRIALS; trial++) {
            double value = trial % 4 == 0
                    ? Math.scalb(random.nextGaussian(), random.nextInt(2000) - 1000)
                    : BigDecimal.valueOf(anyLong(), random.nextInt(22)).doubleValue();
            String text = roundTrip(type, Double.doubleToLongBits(value));
            assertThat(new BigDecimal(text)).isEqualByComparingTo(NumberOutput.toString(value, true));
            assertThat(text).doesNotMatch(".*\\.\\d*0");
        }
    }

    @Test
    void everyHalfFloat() {
        ValueType type = new FloatingType(Short.BYTES, /* checksDigits= */ false);
        for (int bits = 0; bits <= 0x7C00; bits++) {
            assertThat(roundTrip(type, bits | 0x8000)).isEqualTo("-" + roundTrip(type, bits));
        }
        assertThat(List.of(0x3C00, 0x2E66, 0x7BFF, 0x0001, 0x7C00, 0x7E00))
                .map(bits -> roundTrip(type, bits))
                .containsExactly("1", "0.1", "65504", "0.00000006", "Infinity", "NaN");
    }

    @Test
    void datesAndTimestamps() {
        ValueType millis = new ClockType(Long.BYTES, DataType.timestamp(DataType.Unit.MILLIS, DataType.Zone.LOCAL));
        for (int trial = 0; trial < TRIALS; trial++) {
            long value = anyLong();
            long day = trial % 2 == 0 ? value >> Integer.SIZE : random.nextInt(4_000_000) - 800_000;
            assertThat(roundTrip(new ClockType(Integer.BYTES, DataType.of(Base.DATE)), day))
                    .isEqualTo(LocalDate.ofEpochDay(day).toString());
            assertThat(LocalDateTime.parse(roundTrip(millis, value))
                            .toInstant(ZoneOffset.UTC)
                            .toEpochMilli())
                    .isEqualTo(value);
        }
    }

    /** Of every length, with the extremes and the neighbours of powers of ten. */
    private long anyLong() {
        return switch (random.nextInt(20)) {
            case 0 -> Long.MAX_VALUE + random.nextInt(2);
            case 1 -> Digits.powerOfTen(random.nextInt(19)) - random.nextInt(2);
            default -> random.nextLong() >> random.nextInt(Long.SIZE);
        };
    }

    /** Spells a value, and checks that its text parses back. */
    private static String roundTrip(ValueType type, long bits) {
        Block plain = new Block();
        Plain.append(bits, type.width, plain);
        Block text = new Block();
        type.spell(plain.bytes(), 0, type.width, text);
        Block parsed = new Block();
        type.parse(text.bytes(), 0, text.length(), parsed);
        String spelled = ValueType.string(text.bytes(), 0, text.length());
        assertThat(Arrays.copyOf(parsed.bytes(), parsed.length()))
                .as(spelled)
                .isEqualTo(Arrays.copyOf(plain.bytes(), type.width));
        return spelled;
    }
}
