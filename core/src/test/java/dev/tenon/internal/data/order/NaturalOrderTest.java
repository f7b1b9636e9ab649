package dev.tenon.internal.data.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Match;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NaturalOrderTest {
    private static final int TRIALS = 50_000;

    private final Random random = new Random(1);
    private final KeyEncoder order = new NaturalOrder(
                    Match.EXACT,
                    Origin.of(Notation.STANDARD),
                    new Clock(Clock.Basis.UTC, ZoneOffset.UTC, ""),
                    /* readsYears= */ false,
                    0)
            .newEncoder();

    @Test
    void numbersAreOrderedAsBigDecimalsAre() {
        for (int trial = 0; trial < TRIALS; trial++) {
            BigDecimal one = anyNumber();
            BigDecimal other = trial % 2 == 0
                    ? anyNumber()
                    : one.add(BigDecimal.valueOf(random.nextInt(3) - 1, one.scale() + random.nextInt(3)));
            assertThat(compare(one.toString(), other.toPlainString()))
                    .as("%s and %s", one, other)
                    .isEqualTo(one.compareTo(other));
        }
    }

    private BigDecimal anyNumber() {
        return BigDecimal.valueOf(random.nextLong() >> random.nextInt(Long.SIZE), random.nextInt(140) - 70);
    }

    @Test
    void timesAreOrderedAsInstantsAre() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Instant one = Instant.ofEpochSecond(random.nextLong() >> (20 + random.nextInt(20)), random.nextInt(2));
            Instant other = one.plusNanos(random.nextLong() >> random.nextInt(Long.SIZE));
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(900 * (random.nextInt(97) - 48));
            String spelled = DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(other.atOffset(offset));
            assertThat(compare(one.toString(), spelled.replace('T', ' ')))
                    .as("%s and %s", one, spelled)
                    .isEqualTo(Integer.signum(one.compareTo(other)));
        }
    }

    @Test
    void kindsFollowOneAnother() {
        List<String> ascending = List.of(
                "",
                "-Infinity",
                "-1e99",
                "-1",
                "0",
                "9",
                "10",
                "1e99",
                "9:30",
                "10:00:00",
                "1969-12-31",
                "2024-03",
                "2024-03-01T00:00:00.5",
                "+999999-01-01",
                "1st",
                "Z",
                "a",
                "é");
        for (int index = 1; index < ascending.size(); index++) {
            assertThat(compare(ascending.get(index - 1), ascending.get(index)))
                    .as(ascending.get(index))
                    .isNegative();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "15/01/2024",
                "1/2/24",
                "15.01.24",
                "2024/1/5",
                "2024-02-30",
                "Jan 1 2000",
                "1-Feb-24",
                "March 3rd, 2024",
                "Mon, 15 Jan 2024 10:00:00 GMT",
                "1/15/2024 9:30 PM",
                "9:30 AM",
                "Jan 2024",
                "2024-03-01 10:00:00 PST",
                "1,200.00",
                "1.200,5",
                "1,5",
                "12 000",
                "$5",
                "R$ 5,00",
                "5 €",
                "USD 100",
                "(30.00)",
                "30,00-",
                "10.0.0.9",
                "2001:db8::1"
            })
    void otherSpellingsAreRefused(String text) {
        assertThatThrownBy(() -> bytesOf(text))
                .isInstanceOf(BadRowException.class)
                .hasMessageContaining("=text");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A-10",
                "v1.2",
                "1.2.3",
                "10.11.12",
                "555-123-4567",
                "(555) 123-4567",
                "+49 30 123 456",
                "612 345 678",
                "555.123.4567",
                "02134-1351",
                "123-45-6789",
                "1234-56-78",
                "12 Main St",
                "3 May Street",
                "May 5",
                "PHP 7",
                "SW1A 1AA",
                "2024-Q1",
                "2024-03-01_a.csv",
                "1,2,3",
                "00:1a:2b:3c:4d:5e",
                "(1)",
                "123e4567-e89b-12d3-a456-426614174000"
            })
    void wordsWithDigitsAreWords(String text) {
        assertThat(new ShapeReader(Notation.STANDARD).read(Value.of(Kind.TEXT, text)))
                .isEqualTo(Shape.WORD);
    }

    private int compare(String one, String other) {
        return Integer.signum(Arrays.compareUnsigned(bytesOf(one), bytesOf(other)));
    }

    private byte[] bytesOf(String text) {
        Block out = new Block();
        order.append(Value.of(Kind.TEXT, text), out);
        return Arrays.copyOf(out.bytes(), out.length());
    }
}
