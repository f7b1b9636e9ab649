package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.io.Storages;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xerial.snappy.Snappy;

class LargeSnappyPageTest {
    @Test
    void copiesMayReachBackToTheStart(@TempDir Path folder) throws Exception {
        int literalBytes = 100_000;
        int length = literalBytes + 64 * 30_000;
        Random random = new Random(1);
        Block stored = new Block();
        stored.append(new byte[] {(byte) (length | 0x80), (byte) (length >> 7 | 0x80), (byte) (length >> 14)});
        Plain.append((literalBytes - 1L) << 8 | 62 << 2, 4, stored);
        byte[] literal = new byte[literalBytes];
        random.nextBytes(literal);
        stored.append(literal);
        for (int made = literalBytes; made < length; made += 64) {
            long distance = 1L + random.nextInt(random.nextBoolean() ? made : 100);
            Plain.append(distance << 8 | 0xFF, 5, stored);
        }
        byte[] compressed = Arrays.copyOf(stored.bytes(), stored.length());
        Inputs inputs = new Inputs(Storages.only(new LocalStorage()), folder, 0, new Control());
        byte[] page = new byte[length];

        try (ScratchFile file = inputs.newScratchFile()) {
            new LargeSnappyPage(new ByteArrayInputStream(compressed), compressed.length, inputs.arrays(), file, 7)
                    .decompress(length);
            file.readFully(7, page, 0, length);
        }

        assertThat(page).isEqualTo(Snappy.uncompress(compressed));
    }
}
