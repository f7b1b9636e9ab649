package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8CheckTest {
    private static final int[] EDGES = {
        0x7F, 0x80, 0x7FF, 0x800, 0xFFF, 0x1000, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF
    };
    private static final int[] DAMAGE = {
        0x20, 0x80, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xE0, 0xED, 0xF0, 0xF4, 0xF5, 0xFF
    };

    @Test
    void findsTheByteThatTheJdksDecoderDoes() {
        Random random = new Random(2);
        Utf8Check check = new Utf8Check();
        int invalid = 0;
        for (int round = 0; round < 40_000; round++) {
            StringBuilder text = new StringBuilder();
            int kinds = 1 + random.nextInt(EDGES.length);
            for (int length = random.nextInt(120); length > 0; length--) {
                text.appendCodePoint(random.nextInt(1 + round % 20) > 0 ? 'a' : EDGES[random.nextInt(kinds)]);
            }
            byte[] valid = text.toString().getBytes(UTF_8);
            byte[] bytes = Arrays.copyOf(valid, valid.length + Bytes.SLACK);
            for (int damage = random.nextInt(3); damage > 0; damage--) {
                bytes[random.nextInt(valid.length + 1)] = (byte) DAMAGE[random.nextInt(DAMAGE.length)];
            }
            ByteBuffer rest = ByteBuffer.wrap(bytes, 0, valid.length);
            boolean isInvalid = UTF_8.newDecoder()
                    .decode(rest, CharBuffer.allocate(bytes.length), true)
                    .isError();
            invalid += isInvalid ? 1 : 0;
            assertThat(check.firstInvalid(bytes, 0, valid.length))
                    .as("round %d", round)
                    .isEqualTo(isInvalid ? rest.position() : Integer.MAX_VALUE);
        }
        assertThat(invalid).isBetween(10_000, 30_000);
    }
}
