package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    private static String printed(String... arguments) {
        Call call = Call.of(List.of(arguments));
        assertThat(call.status()).as(call.err()).isZero();
        return call.out();
    }

    static List<Command> commands() {
        return Commands.ALL;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theHelpFitsAScreenOpensWithExamplesAndLeadsToTheRest(Command command) {
        String help = printed(command.word(), "--help");
        assertThat(help.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
        assertThat(help.lines().skip(2).limit(2)).allMatch(line -> line.startsWith("  tenon " + command.word()));
        assertThat(help).contains("tenon " + command.word() + " --help-all");
        assertThat(command.options()).doesNotHaveDuplicates().containsAll(command.mostUsed());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theFullHelpDescribesEveryOption(Command command) {
        String help = printed(command.word(), "--help-all");
        assertThat(help.lines()).allMatch(line -> line.length() <= 80);
        assertThat(help)
                .contains(command.options().stream()
                        .map(option -> command.wording(option).description())
                        .toList());
    }

    @Test
    void theBareCommandListsTheCommandsWithAnExampleOfEach() {
        String list = printed();
        assertThat(list.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
        assertThat(Commands.words()).allMatch(word -> list.contains("  tenon " + word + " "));
    }

    @Test
    void everyOptionHasACommand() {
        assertThat(Commands.ALL.stream().flatMap(command -> command.options().stream()))
                .contains(Option.values());
    }

    @Test
    void theHelpOfSqlLeavesOutWhatTheQuerySays() {
        assertThat(printed("help", "sql"))
                .contains("--file")
                .doesNotContain("--on", "--left", "--select", "tenon join");
    }
}
