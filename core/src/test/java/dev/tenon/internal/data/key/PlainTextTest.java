package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The short cuts by word and by table give what the Unicode rules give, or decline. */
class PlainTextTest {
    @Test
    void everyCharacterAgreesWithTheRules() {
        int taken = 0;
        for (int codePoint = 0; codePoint <= 0x1FFFF; codePoint++) {
            if (Character.getType(codePoint) != Character.SURROGATE) {
                String character = Character.toString(codePoint);
                taken += check(character) + check("Abcdefg" + character + "Z");
            }
        }
        assertThat(taken).isGreaterThan(4 * 30_000);
    }

    @Test
    void settledCharactersDoNotChangeEachOther() {
        int[] settled =
                IntStream.range(' ', 0x3100).filter(LookAlike::isSettled).toArray();
        Random random = new Random(1);
        for (int round = 0; round < 100_000; round++) {
            StringBuilder text = new StringBuilder();
            int near = random.nextInt(settled.length);
            for (int length = 1 + random.nextInt(12); length > 0; length--) {
                text.appendCodePoint(settled[(near + random.nextInt(80)) % settled.length]);
            }
            check(text.toString());
        }
    }

    @Test
    void theUsualKeysOfOtherScriptsAreTaken() {
        for (String key : List.of("José.Søren@Example.org", "客户公司", "МОСКВА", "Straße", "서울", "القاهرة")) {
            assertThat(check(key)).as(key).isEqualTo(2);
        }
    }

    /** Returns how many of the two short cuts took the text. */
    private static int check(String text) {
        Value value = Value.of(Kind.TEXT, text);
        byte[] target = new byte[value.length() + Bytes.SLACK];
        int plainEnd = PlainText.copy(value.bytes(), 0, value.length(), target, 0);
        if (plainEnd >= 0) {
            assertThat(new String(target, 0, plainEnd, UTF_8)).isEqualTo(LookAlike.normalize(text));
        }
        int foldedEnd = PlainText.copyFolded(value.bytes(), 0, value.length(), target, 0);
        if (foldedEnd >= 0) {
            assertThat(new String(target, 0, foldedEnd, UTF_8)).isEqualTo(LookAlike.fold(LookAlike.normalize(text)));
        }
        return (plainEnd >= 0 ? 1 : 0) + (foldedEnd >= 0 ? 1 : 0);
    }
}
