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
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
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
                    random, "aaaaaaaaaaE \t\0\001\u00A0\u3000\u200B\u00AD\uFEFF\u0301\u0323é北\uAC00\u11A8", 20);
            String visible = key.replaceAll("[\0\u200B\u00AD\uFEFF]", "").replaceAll("\\p{Zs}", " ");
            String expected = Normalizer.normalize(visible.replaceAll("^[ \t]+|[ \t]+$", ""), Normalizer.Form.NFC);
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
