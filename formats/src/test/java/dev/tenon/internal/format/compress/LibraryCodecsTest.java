package dev.tenon.internal.format.compress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import dev.tenon.CancelledException;
import dev.tenon.Compression;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.io.Codecs;
import dev.tenon.internal.words.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

class LibraryCodecsTest {
    private static final long MEMORY_BYTES = 64 << 20;
    private static final Codecs CODECS = Codecs.load(Compression.GZIP);
    /** Several pieces of every codec, with a stretch that does not compress. */
    private static final byte[] LARGE = concat(rows(1_800_000), noise(400_000));

    private static final byte[] SMALL = rows(300);

    static Set<Compression> compressions() {
        return EnumSet.complementOf(EnumSet.of(Compression.NONE));
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void othersReadWhatIsWritten(Compression compression) throws IOException {
        for (byte[] plain : List.of(new byte[0], SMALL, LARGE)) {
            byte[] packed = compress(compression, plain, 3, MEMORY_BYTES);
            assertThat(theirDecoder(compression, new ByteArrayInputStream(packed))
                            .readAllBytes())
                    .isEqualTo(plain);
            assertThat(decompress(compression, packed)).isEqualTo(plain);
        }
        assertThat(compressingThreads()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void readsWhatOthersWrite(Compression compression) throws IOException {
        assertThat(decompress(compression, theirs(compression, LARGE))).isEqualTo(LARGE);
    }

    @Test
    void plainZlibReadsAllOfDeflate() throws IOException {
        byte[] packed = compress(Compression.DEFLATE, LARGE, 3, MEMORY_BYTES);
        assertThat(new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes())
                .isEqualTo(LARGE);
    }

    @Test
    void bytesDoNotDependOnThreadsOrMemory() throws IOException {
        assertThat(compress(Compression.GZIP, LARGE, 1, 0))
                .isEqualTo(compress(Compression.GZIP, LARGE, 4, MEMORY_BYTES));
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void readsEveryMemberFromASlowPipe(Compression compression) throws IOException {
        byte[] member = theirs(compression, SMALL);
        byte[] packed = concat(member, theirs(compression, new byte[0]), member);
        InputStream whole = new ByteArrayInputStream(packed);
        InputStream pipe = new BulkInputStream() {
            @Override
            protected int readSome(byte[] into, int from, int length) throws IOException {
                return whole.read(into, from, 1);
            }
        };
        assertThat(CODECS.decompress(compression, pipe, MEMORY_BYTES).readAllBytes())
                .isEqualTo(concat(SMALL, SMALL));
        assertThat(decompress(compression, packed)).isEqualTo(concat(SMALL, SMALL));
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void aCutAnywhereInAMemberIsAnError(Compression compression) throws IOException {
        byte[] member = compress(compression, SMALL, 1, MEMORY_BYTES);
        for (int length = 0; length < 2 * member.length; length++) {
            byte[] cut = Arrays.copyOf(concat(member, member), length);
            if (length != member.length) {
                assertThatThrownBy(() -> decompress(compression, cut), "cut at %d", length)
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining("ends too early");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void trailingGarbageIsAnError(Compression compression) throws IOException {
        for (String garbage : List.of("\n", "1,more\n2,rows\n3,appended\n")) {
            byte[] packed = concat(theirs(compression, SMALL), garbage.getBytes(UTF_8));
            assertThatThrownBy(() -> decompress(compression, packed))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("damaged");
        }
    }

    /** Hadoop's Snappy framing has no checksum. */
    @ParameterizedTest
    @EnumSource(names = {"GZIP", "BZIP2", "ZSTD", "XZ", "DEFLATE"})
    void aChangedByteIsAnErrorOrHarmless(Compression compression) throws IOException {
        byte[] packed = compress(compression, SMALL, 1, MEMORY_BYTES);
        int errors = 0;
        for (int at = 0; at < packed.length; at++) {
            byte[] changed = packed.clone();
            changed[at] ^= 0x10;
            try {
                assertThat(decompress(compression, changed)).isEqualTo(SMALL);
            } catch (IOException e) {
                errors++;
            }
        }
        assertThat(errors).isGreaterThan(packed.length / 2);
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void plainTextUnderACompressedNameIsNamedAsSuch(Compression compression) {
        assertThatThrownBy(() -> decompress(compression, SMALL))
                .hasMessageContaining("is not " + Words.option(compression) + " data");
    }

    @Test
    void aWindowPastTheMemoryNamesTheOption() throws IOException {
        ByteArrayOutputStream zstd = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(zstd).setLong(25)) {
            out.write(LARGE);
        }
        LZMA2Options options = new LZMA2Options(0);
        options.setDictSize(16 << 20);
        ByteArrayOutputStream xz = new ByteArrayOutputStream();
        try (OutputStream out = new XZOutputStream(xz, options)) {
            out.write(SMALL);
        }
        Map.of(Compression.ZSTD, zstd, Compression.XZ, xz).forEach((compression, packed) -> {
            InputStream source = new ByteArrayInputStream(packed.toByteArray());
            assertThatThrownBy(() ->
                            CODECS.decompress(compression, source, 1 << 20).read())
                    .hasMessageContaining("--memory");
        });
        assertThat(decompress(Compression.ZSTD, zstd.toByteArray())).isEqualTo(LARGE);
    }

    @ParameterizedTest
    @MethodSource("compressions")
    void aFailureOfTheSourceIsNotCalledDamage(Compression compression) {
        InputStream cancelled = new BulkInputStream() {
            @Override
            protected int readSome(byte[] into, int from, int length) {
                throw new CancelledException();
            }
        };
        assertThatThrownBy(() ->
                        CODECS.decompress(compression, cancelled, MEMORY_BYTES).read())
                .isInstanceOf(CancelledException.class);
    }

    @Test
    void aFailedWriteEndsTheThreads() throws IOException {
        OutputStream full = new BrokenOutputStream();
        OutputStream out = CODECS.compress(Compression.GZIP, full, 2, MEMORY_BYTES);
        assertThatThrownBy(() -> out.write(concat(LARGE, LARGE))).hasMessageStartingWith("Broken");
        assertThat(compressingThreads()).isEmpty();
    }

    private static List<Thread> compressingThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tenon-compress"))
                .toList();
    }

    private static byte[] compress(Compression compression, byte[] plain, int threads, long memoryBytes)
            throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = CODECS.compress(compression, packed, threads, memoryBytes)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    private static byte[] decompress(Compression compression, byte[] packed) throws IOException {
        try (InputStream in = CODECS.decompress(compression, new ByteArrayInputStream(packed), MEMORY_BYTES)) {
            return in.readAllBytes();
        }
    }

    private static InputStream theirDecoder(Compression compression, InputStream packed) throws IOException {
        return switch (compression) {
            case ZSTD -> new ZstdInputStream(packed);
            case XZ -> new XZInputStream(packed);
            default -> hadoopCodec(compression).createInputStream(packed);
        };
    }

    private static byte[] theirs(Compression compression, byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case ZSTD -> new ZstdOutputStream(packed);
            case XZ -> new XZOutputStream(packed, new LZMA2Options(1));
            default -> hadoopCodec(compression).createOutputStream(packed);
        }) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    private static CompressionCodec hadoopCodec(Compression compression) {
        return new CompressionCodecFactory(new Configuration()).getCodecByName(Words.option(compression));
    }

    private static byte[] rows(int sizeBytes) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; text.length() < sizeBytes; row++) {
            text.append(row).append(",product ").append(row * 31 % 97).append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }

    private static byte[] noise(int sizeBytes) {
        byte[] bytes = new byte[sizeBytes];
        new Random(1).nextBytes(bytes);
        return bytes;
    }

    private static byte[] concat(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
