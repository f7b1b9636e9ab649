package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.CheckResult;
import dev.tenon.Engine;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.KeyProfile;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The three forms of the summary: lines, JSON and the page. */
class SummaryTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>\033[2J\u202E";

    private static final JoinResult RESULT = result().build();

    private static JoinResult.Builder result() {
        return JoinResult.builder(
                        new JoinResult.Execution(Engine.LOCAL, "hash", "", 3 << 20, Map.of("sizes", List.of(1L, 2L))))
                .rowsWritten(1_198_002)
                .complete(true)
                .published(true)
                .started(Instant.parse("2024-03-01T08:00:00.123456Z"))
                .elapsed(Duration.ofMillis(940))
                .tables(List.of(
                        TableResult.builder("orders")
                                .reading("header line 1")
                                .rows(1_204_331)
                                .matched(1_198_002)
                                .unmatched(6_329)
                                .blankKeys(212)
                                .multiplied(2)
                                .padded(3)
                                .skipped(2)
                                .rejected(1)
                                .build(),
                        TableResult.builder("客户")
                                .reading("header line 1")
                                .rows(88_410)
                                .matched(88_409)
                                .unmatched(1)
                                .passedOver(1)
                                .build()))
                .steps(List.of(step("客户", 1_198_002, 6_329)))
                .hints(List.of(new Hint("case", HOSTILE + ". Try --match ignore-case", HOSTILE, "--match ignore-case")))
                .keys(List.of(new KeyProfile(
                        "orders",
                        "客户",
                        List.of(6_329L, 1_198_000L, 0L, 2L),
                        List.of(new KeyProfile.HeavyKey(HOSTILE, 40, 5)),
                        List.of(HOSTILE),
                        List.of())));
    }

    private static StepResult step(String table, long matched, long unmatched) {
        return StepResult.builder(table)
                .rows(matched + unmatched)
                .matched(matched)
                .unmatched(unmatched)
                .build();
    }

    private static String lines(JoinResult.Builder result) {
        return new Summary(new Paint(false)).ofFinished(result.build(), "out.csv");
    }

    @Test
    void theLinesAreAlignedAndSafeForATerminal() {
        assertThat(lines(result())).isEqualTo("""
                read orders, 客户: header line 1
                orders  1,204,331 rows   1,198,002 matched (99.5%)  6,329 unmatched, 212 of them blank; 2 multiplied; 3 padded; 2 skipped; 1 rejected
                客户       88,410 rows      88,409 matched (99.9%)      1 unmatched, 1 of them passed over
                wrote 1,198,002 rows to out.csv in 0.9 s, spilling 3 MiB
                hint: <img src=x onerror=alert(1)>\\u001b[2J\\u202e. Try --match ignore-case
                """);
    }

    @Test
    void aLaterStepIsShownIfItLosesRows() {
        JoinResult.Builder result =
                result().filteredAfterJoin(5).steps(List.of(step("a", 9, 1), step("b", 9, 0), step("c", 6, 3)));

        assertThat(lines(result))
                .contains("step 3, with c: 9 rows, 6 matched (66.7%), 3 unmatched\n5 rows filtered after the join\n")
                .doesNotContain("step 1", "step 2");
        assertThat(HtmlReport.of(result.build(), List.of("join")))
                .contains("Step 1, with a", "Step 3, with c", "5 joined rows");
    }

    @Test
    void oneTableHasNothingToMatch() {
        JoinResult.Builder result = result().steps(List.of())
                .hints(List.of())
                .keys(List.of())
                .tables(List.of(TableResult.builder("t").rows(7).filtered(2).build()));

        assertThat(lines(result)).contains("t  7 rows; 2 filtered\n").doesNotContain("matched");
        assertThat(HtmlReport.of(result.build(), List.of("join")))
                .contains("Query of t", "<strong>5</strong> kept")
                .doesNotContain("</strong> matched");
    }

    @Test
    void thePageOfAFailedCheckSaysSoFirst() {
        JoinResult result = result().published(false)
                .complete(false)
                .error(HOSTILE)
                .tables(List.of())
                .steps(List.of())
                .checks(List.of(
                        new CheckResult("--validate", CheckResult.Verdict.FAILED, HOSTILE),
                        new CheckResult("--fail-above", CheckResult.Verdict.NOT_REACHED, "")))
                .build();

        assertThat(HtmlReport.of(result, List.of("join")))
                .containsSubsequence(
                        "<title>Failed",
                        "the counts are unknown",
                        "A check failed, and the output was not written",
                        ">failed<",
                        ">not reached<")
                .doesNotContain("<img", ">passed<", "1,198,002 rows", "What became of the rows");
    }

    @Test
    void theJsonHasTheCountsAndTheEnginesDetails() {
        assertThat(StatsJson.of(RESULT))
                .containsIgnoringWhitespaces(
                        "\"started\":\"2024-03-01T08:00:00.123Z\",\"seconds\":0.940,\"published\":true,\"error\":null",
                        "\"rows_written\":1198002,\"filtered_after_join\":0,\"engine\":\"local\",\"strategy\":\"hash\",\"spilled_bytes\":3145728,\"sizes\":[1,2],\"complete\":true",
                        "{\"name\":\"orders\",\"rows\":1204331,\"matched\":1198002,\"unmatched\":6329,\"blank_keys\":212,\"passed_over\":0,\"multiplied\":2,\"padded\":3,\"skipped\":2,\"rejected\":1,\"filtered\":0}");
    }

    @Test
    void thePageHasItsChartsAndNoScriptOrOutsideRequest() {
        String page = HtmlReport.of(RESULT, List.of("join", HOSTILE));
        assertThat(page)
                .contains("width: 99.47%", "6,117", "4–7", "<td>200</td>", "&lt;img")
                .contains(
                        "1,198,002 rows", "(99.5%)", "Try <code>--match ignore-case</code>", "unmatched keys of orders")
                .doesNotContain("<img", "<script", "<link", "url(", "\033", "\u202E", "failed", "Step by step");
    }

    @Test
    void thePageLeavesOutPasswords() {
        List<String> arguments = List.of(
                "join",
                "ftp://me:hunter2@files/t.csv",
                "-D",
                "fs.s3a.secret.key=hunter2",
                "ftp://me:p@hunter2@files/t.csv",
                "-Dfs.ftp.password.files=918273",
                "-Dfs.azure.sas.token=hunter2",
                "--on",
                "a.key=b.key");
        assertThat(HtmlReport.of(
                        result().error("ftp://me:hunter2@files/t.csv: refused").build(), arguments))
                .doesNotContain("hunter2", "918273")
                .contains("b.key");
    }
}
