package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyEncoderTest {
    private static final String BLANK = "(blank)";
    private static final String REFUSED = "(refused)";

    private final KeyEncoder text = new KeyRule(Match.TEXT).newEncoder();
    private final KeyEncoder caseless = new KeyRule(Match.IGNORE_CASE).newEncoder();

    @Test
    void noCharacterThatIsCopiedAsItIsChangesOrComposes() {
        for (int codePoint : IntStream.rangeClosed(0, Character.MAX_CODE_POINT).toArray()) {
            String alone = Character.toString(codePoint);
            String parts = Normalizer.normalize(alone, Normalizer.Form.NFD);
            if (LookAlike.isSettled(codePoint)) {
                assertThat(LookAlike.normalize("<" + alone + ">")).isEqualTo("<" + alone + ">");
            }
            // Only a later part of some composed character can join up with the character before it.
            if (!parts.equals(alone) && Normalizer.isNormalized(alone, Normalizer.Form.NFC)) {
                assertThat(parts.codePoints().skip(1).noneMatch(LookAlike::isSettled))
                        .as(alone)
                        .isTrue();
            }
        }
    }

    @Test
    void textIsTrimmedAndComposedAtEveryLength() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String key = randomText(
                    random,
                    "aaaaaaaaaaE \t\0\001\177\u0096\u00A0\u3000\u200B\u00AD\uFEFF\u0301\u0323é北\uAC00\u11A8",
                    20);
            String visible = key.replaceAll("[\0\u200B\u00AD\uFEFF]", "").replaceAll("\\p{Zs}", " ");
            String expected =
                    Normalizer.normalize(visible.replaceAll("^[ \\p{Cc}]+|[ \\p{Cc}]+\\z", ""), Normalizer.Form.NFC);
            assertThat(encode(text, key)).isEqualTo(expected.isEmpty() ? BLANK : expected);
        }
    }

    @Test
    void everyLetterMatchesItsOtherCases() {
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(letter ->
                        Character.isUpperCase(letter) || Character.isLowerCase(letter) || Character.isTitleCase(letter))
                .filter(letter -> letter != 'ı')
                .mapToObj(Character::toString)
                .forEach(letter -> assertThat(encode(caseless, letter))
                        .isEqualTo(encode(caseless, letter.toUpperCase(Locale.ROOT)))
                        .isEqualTo(encode(caseless, letter.toLowerCase(Locale.ROOT))));
    }

    @ParameterizedTest
    @CsvSource({
        "MASSE,Maße,true",
        "ẞ,ss,true",
        "ΟΔΟΣ,οδοσ,true",
        "ﬁn,FIN,true",
        "I,ı,false",
        "İ,i,false",
        "é,e,false",
        "@[,`{,false"
    })
    void caseFoldsAsUnicodeSays(String key, String other, boolean equal) {
        assertThat(encode(caseless, key).equals(encode(caseless, other))).isEqualTo(equal);
    }

    @Test
    void numbersAreEqualJustWhenTheirBigDecimalsAre() {
        KeyEncoder numbers = new KeyRule(Match.NUMBER).newEncoder();
        Map<BigDecimal, String> spellings = new HashMap<>();
        Random random = new Random(2);
        for (int round = 0; round < 50_000; round++) {
            String key = "0".repeat(round % 2) + randomText(random, "0000011459..+-eE", 8);
            String encoded = encode(numbers, key);
            BigDecimal number;
            try {
                number = new BigDecimal(key).stripTrailingZeros();
            } catch (NumberFormatException e) {
                assertThat(encoded).as(key).isEqualTo(key.isEmpty() ? BLANK : REFUSED);
                continue;
            }
            assertThat(new BigDecimal(encoded)).as(key).isEqualByComparingTo(number);
            assertThat(spellings.computeIfAbsent(number, first -> encoded))
                    .as(key)
                    .isEqualTo(encoded);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            , | -1.234.567,80   | -1234567.8
            , | 1\u202F234,5    | 1234.5
            . | 1,234.5         | 1234.5
            . | 1,23            | (refused)
            . | 1,2345          | (refused)
            . | 1234,567        | (refused)
            . | 0,123           | (refused)
            , | 1.5             | (refused)
            , | 1.234 567       | (refused)
            """)
    void digitsAreGroupedOnlyInThrees(char mark, String key, String expected) {
        assertThat(encode(new KeyRule(Match.NUMBER, null, mark).newEncoder(), key))
                .isEqualTo(expected);
    }

    @Test
    void everyDayOfFourCenturiesIsOneKeyInEachForm() {
        KeyEncoder iso = new KeyRule(Match.DATE).newEncoder();
        KeyEncoder dotted = new KeyRule(Match.DATE, "d.M.yyyy", null).newEncoder();
        KeyEncoder excel = new KeyRule(Match.DATE, "excel", null).newEncoder();
        int serial = 61;
        for (LocalDate day = LocalDate.of(1900, 3, 1); day.getYear() < 2300; day = day.plusDays(1)) {
            assertThat(day.toString())
                    .isEqualTo(encode(iso, day.toString()))
                    .isEqualTo(encode(dotted, day.getDayOfMonth() + "." + day.getMonthValue() + "." + day.getYear()))
                    .isEqualTo(encode(excel, serial++ + ".75"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                       | 2024-02-29 23:59:59.5+0100 | 2024-02-29
                       | 2024-02-29T00:30Z          | 2024-02-29
                       | 2024-02-29 10:00:00 UTC    | 2024-02-29
                       | 2023-02-29                 | (refused)
                       | 2024-02-29T25:00           | (refused)
                       | 02/03/2024                 | (refused)
            dd/MM/yyyy | 31/02/2024                 | (refused)
            d MMM yyyy | 3 FEB 2024                 | 2024-02-03
            yyyyMMdd   | 20240203                   | 2024-02-03
            excel      | 59                         | 1900-02-28
            excel      | 60                         | (refused)
            """)
    void aDateIsTheDayAsWritten(String pattern, String key, String expected) {
        assertThat(encode(new KeyRule(Match.DATE, pattern, null).newEncoder(), key))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"YYYY-MM-dd", "yyyy-MM-DD", "yyyy-mm-dd", "%Y-%m-%d", "yyyy-MM-ddTHH", ""})
    void aSlipInAPatternIsRefused(String pattern) {
        assertThatThrownBy(new KeyRule(Match.DATE, pattern, null)::newEncoder)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--date-format");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            . | $1,400.00     | 1400
            . | ($30.00)      | -30
            . | $(30.00)      | -30
            . | -US$ 5        | -5
            . | \u2212€5        | -5
            . | $.50          | 0.5
            . | CHF 1'200.50  | 1200.5
            . | Rs. 12,34,567 | 1234567
            , | 1.400,00 EUR  | 1400
            , | 30,00- €      | -30
            , | 1 200 zł      | 1200
              | $1,400.00     | (refused)
            . | $5 EUR        | (refused)
            . | (-5)          | (refused)
            . | 5k            | (refused)
            . | 50¢           | (refused)
            . | 1,23          | (refused)
            . | $             | (refused)
            """)
    void anAmountIsItsNumber(Character mark, String key, String expected) {
        assertThat(encode(new KeyRule(Match.AMOUNT, null, mark).newEncoder(), key))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Côte d’Ivoire         | cote d'ivoire | true
            The Coca-Cola Company | Coca Cola     | true
            AT&T Inc.             | AT and T      | true
            Müller GmbH & Co. KG  | MULLER        | true
            Ørsted A/S            | Orsted        | true
            Fiat S.p.A.           | Fiat          | true
            Sunset Spa            | Sunset        | false
            The Company           | The Limited   | false
            Costco                | Cost          | false
            Theo                  | o             | false
            Alpha 1               | Alpha 2       | false
            C++                   | C             | false
            ?                     | -             | false
            かき                  | かぎ          | false
            """)
    void aNameIsItsLettersAndDigits(String name, String other, boolean equal) {
        KeyEncoder names = new KeyRule(Match.NAME).newEncoder();
        assertThat(encode(names, name).equals(encode(names, other))).isEqualTo(equal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            010.000.000.009   | 10.0.0.9
            ::FFFF:10.0.0.9   | 10.0.0.9
            2001:0DB8::1      | 2001:db8:0:0:0:0:0:1
            ::                | 0:0:0:0:0:0:0:0
            1::               | 1:0:0:0:0:0:0:0
            1:2:3:4:5:6:7:8   | 1:2:3:4:5:6:7:8
            1:2:3:4:5:6:7     | (refused)
            1:2:3:4:5:6:7:8:9 | (refused)
            1::2::3           | (refused)
            1:::2             | (refused)
            10.0.0.256        | (refused)
            10.0.0            | (refused)
            10.0.0.0/8        | (refused)
            """)
    void anAddressHasOneSpelling(String key, String expected) {
        assertThat(encode(new KeyRule(Match.IP).newEncoder(), key)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                              | 2024-07-01 00:00:00.500       | 2024-06-30T22:00:00.5Z
                              | 2024-07-01T00:00:00.000000001Z | 2024-07-01T00:00:00.000000001Z
                              | 2024-01-01 00:30:00-0330      | 2024-01-01T04:00:00Z
                              | 2024-01-01                    | 2023-12-31T23:00:00Z
                              | 2024-03-31 02:30              | (refused)
                              | 2024-10-27 02:30              | (refused)
                              | 2024-10-27 02:30+01           | 2024-10-27T01:30:00Z
                              | soon                          | (refused)
            M/d/yyyy h:mm a   | 1/2/2024 1:05 PM              | 2024-01-02T12:05:00Z
            M/d/yyyy h:mm     | 1/2/2024 1:05                 | (refused)
            d.M.yyyy HH:mmXXX | 2.1.2024 13:05+05:00          | 2024-01-02T08:05:00Z
            excel             | 45292.5                       | 2024-01-01T11:00:00Z
            """)
    void aTimeInBerlinIsOneInstantOrNone(String pattern, String key, String expected) {
        ZoneId berlin = ZoneId.of("Europe/Berlin");
        Origin origin = Origin.of(new Notation(pattern, null, berlin));
        Encoding times =
                new ByValue(Domain.INSTANT, ByValue.Purpose.KEY, origin, new Clock(Clock.Basis.UTC, berlin, ""));
        assertThat(encode(times.newEncoder(), key)).isEqualTo(expected);
    }

    private static String randomText(Random random, String alphabet, int maxLength) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(maxLength + 1), 0, alphabet.length())
                .forEach(index -> text.append(alphabet.charAt(index)));
        return text.toString();
    }

    private static String encode(KeyEncoder encoder, String key) {
        Block out = new Block(16);
        try {
            return encoder.append(Value.of(Kind.TEXT, key), out)
                    ? new String(out.bytes(), 0, out.length(), UTF_8)
                    : BLANK;
        } catch (BadRowException e) {
            return REFUSED;
        }
    }
}
