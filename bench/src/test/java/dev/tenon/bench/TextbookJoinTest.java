package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextbookJoinTest {
    @Test
    void pairsEveryLeftRowWithEveryRightRowOfItsKey(@TempDir Path folder) throws Exception {
        Path left = Files.writeString(folder.resolve("left.csv"), "name,id\nAna,1\nChen,1\nMary,2\nNoor,3\n");
        Path right = Files.writeString(folder.resolve("right.csv"), "id,team\n1,sales\n1,legal\n2,design\n4,audit\n");
        Path expected = Files.writeString(
                folder.resolve("expected.csv"),
                "Ana,1,sales\nAna,1,legal\nChen,1,sales\nChen,1,legal\nMary,2,design\n");
        Path output = folder.resolve("out");

        TextbookJoin.main(new String[] {left.toString(), "1", right.toString(), "0", output.toString()});

        RowDigest.Strictness exact = new RowDigest.Strictness(/* spelling= */ true, /* order= */ false);
        assertThat(RowDigest.ofOutput(output, false, exact)).isEqualTo(RowDigest.ofOutput(expected, false, exact));
    }
}
