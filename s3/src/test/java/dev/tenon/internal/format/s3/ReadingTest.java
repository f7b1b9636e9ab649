package dev.tenon.internal.format.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.Output;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.Requests;
import dev.tenon.internal.format.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;

class ReadingTest extends WithBucket {
    private static Storage storage(Duration patience, long cacheBytes) {
        return new S3Storage(new Connection(() -> AwsBasicCredentials.create(KEY, SECRET), patience), cacheBytes);
    }

    private String locally(String text) throws IOException {
        return textOf(joinOf(Files.writeString(folder.resolve("a.csv"), text).toString()));
    }

    private List<Front.Request> readsOf(String name) {
        return front.requests.stream().filter(request -> request.reads(name)).toList();
    }

    @Test
    void aLargeObjectComesOnceInAFewRangesThatNameItsVersion() throws IOException {
        String text = rows(60_000);
        assertThat(textOf(joinOf(put("a.csv", text)))).isEqualTo(locally(text));
        long fetched = 0;
        for (Front.Request read : readsOf("a.csv")) {
            assertThat(read.header("If-Match")).isNotEmpty();
            String[] range = read.header("Range").split("[=-]", -1);
            fetched += Long.parseLong(range[2]) - Long.parseLong(range[1]) + 1;
        }
        assertThat(readsOf("a.csv")).hasSizeBetween(2, 15);
        assertThat(fetched).isLessThan(text.length() * 3L / 2);
    }

    @Test
    void otherFormatsGoThereAndBack() throws IOException {
        String text = rows(5000);
        String expected = textOf(joinOf(put("a.csv", text)).select("k", "n", "text"));
        for (String name : List.of("x.parquet", "x.csv.gz", "x.jsonl", "x.xlsx")) {
            joinOf(uri("a.csv"))
                    .select("k", "n", "text")
                    .to(Output.of(uri(name)))
                    .run();
            assertThat(textOf(joinOf(uri(name)).select("k", "n", "text"))).isEqualTo(expected);
        }
    }

    @Test
    void prefixesAndGlobsAreFoldersWithPartitions() {
        put("t/day=1/a b+c%20é.csv", "k\n1\n");
        put("t/day=1/_SUCCESS", "");
        put("t/day=2/b.csv", "k\n2\n");
        put("t/day=2_$folder$", "");
        put("t2/day=3/c.csv", "k\n3\n");
        String both = "k,day,name\n1,1,b\n2,2,c\n";
        assertThat(textOf(joinOf(uri("t")))).isEqualTo(both);
        assertThat(textOf(joinOf(uri("t/")))).isEqualTo(both);
        assertThat(textOf(joinOf(uri("t/*/*.csv")))).isEqualTo(both);
        assertThat(textOf(joinOf(uri("**/[bc].csv")))).isEqualTo("k,day,name\n2,2,c\n3,3,d\n");
        assertThatThrownBy(joinOf(uri("t/day=2/c.csv"))::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("no such file or folder");
    }

    @Test
    void anObjectAndAPrefixOfOneNameAreBothRead() {
        put("t/a", "k,v\n1,x\n");
        put("t/a/b", "k,v\n2,y\n");
        put("t/marked", "");
        put("t/marked/c", "k,v\n3,z\n");
        assertThat(textOf(joinOf(uri("t")))).isEqualTo("k,v,name\n1,x,b\n2,y,c\n3,z,d\n");
        assertThat(textOf(joinOf(uri("t/marked")))).isEqualTo("k,v,name\n3,z,d\n");
    }

    @Test
    void aListingHasEveryPage() throws IOException {
        List<String> paths = IntStream.range(0, 2100)
                .mapToObj(number -> put("many/" + number + ".csv", "k\n"))
                .toList();
        assertThat(storage(Connection.PATIENCE, 0).list(uri("many")))
                .extracting(Entry::path)
                .containsExactlyInAnyOrderElementsOf(paths);
        assertThat(front.requests).hasSize(3);
    }

    @Test
    void readsInAnyOrderFromSeveralThreadsAreRightInTheLeastMemory() throws IOException {
        byte[] content = new byte[3_000_001];
        new Random(1).nextBytes(content);
        try (RandomInput input = storage(Connection.PATIENCE, 0).openRandom(put("bytes", content))) {
            Requests.forEach(List.of(1, 2, 3), seed -> {
                Random random = new Random(seed);
                for (int read = 0, at = 0; read < 25; read++) {
                    at = random.nextInt(4) == 0 ? random.nextInt(content.length) : at % content.length;
                    byte[] into = new byte[Math.min(content.length - at, random.nextInt(1 << random.nextInt(21)))];
                    input.readFully(at, into, 0, into.length);
                    assertThat(Arrays.mismatch(into, 0, into.length, content, at, at + into.length))
                            .isEqualTo(-1);
                    at += into.length;
                }
            });
        }
    }

    @Test
    void requestsThatFailOrBreakOffAreRepeated() throws IOException {
        String text = rows(20_000);
        String expected = locally(text);
        AtomicInteger reads = new AtomicInteger();
        front.fates = request -> switch (request.reads("a.csv") ? reads.incrementAndGet() : 0) {
            case 1, 6 -> Front.error(500, "InternalError", "Try again");
            case 2, 4, 5 -> Front.BREAK_OFF;
            default -> Front.PASS;
        };
        assertThat(textOf(joinOf(put("a.csv", text)))).isEqualTo(expected);
        assertThat(reads).hasValueGreaterThan(6);
    }

    @Test
    void aRequestWithNoAnswerIsRepeated() throws IOException {
        AtomicInteger reads = new AtomicInteger();
        front.fates = request -> request.reads("a") && reads.incrementAndGet() == 1 ? Front.SILENCE : Front.PASS;
        assertThat(storage(Duration.ofSeconds(1), 0).open(put("a", "late"))).hasContent("late");
    }

    @Test
    void anObjectThatIsReplacedMidRunStopsIt() throws IOException {
        String text = rows(30_000);
        put("out.csv", "older");
        AtomicInteger reads = new AtomicInteger();
        front.fates = request -> {
            if (request.reads("a.csv") && reads.incrementAndGet() == 3) {
                put("a.csv", text.replace('a', 'b'));
            }
            return Front.PASS;
        };
        assertThatThrownBy(joinOf(put("a.csv", text)).to(Output.of(uri("out.csv")))::run)
                .isInstanceOf(DataException.class)
                .hasMessageContaining("a.csv: the file changed during the run: it was replaced");
        assertThat(get("out.csv")).isEqualTo("older");
    }
}
