package dev.tenon.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** GNU join over two sorts. It knows nothing of quotes. */
record GnuJoin() implements Tool {
    /** The sorts take turns, each on every core, so the peak of the largest process is the peak of the whole. */
    private static final String SCRIPT = """
            set -e
            export LC_ALL=C
            tail -n +2 "$2" | sort -S128M -T . -s -t "$1" -k "$3,$3" > left
            tail -n +2 "$4" | sort -S128M -T . -s -t "$1" -k "$5,$5" > right
            join -t "$1" -1 "$3" -2 "$5" -o "$6" left right > "$7"
            """;

    @Override
    public String name() {
        return "gnu";
    }

    @Override
    public List<String> versionCommand() {
        return List.of("join", "--version");
    }

    @Override
    public String installAdvice() {
        return "apt-get install coreutils";
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) throws IOException {
        List<String> leftColumns = data.columns(workload.left());
        List<String> rightColumns = data.columns(workload.right());
        int leftKey = leftColumns.indexOf(workload.requireKeys().left()) + 1;
        int rightKey = rightColumns.indexOf(workload.requireKeys().right()) + 1;
        String outputFields = Stream.concat(
                        IntStream.rangeClosed(1, leftColumns.size()).mapToObj(field -> "1." + field),
                        IntStream.rangeClosed(1, rightColumns.size())
                                .filter(field -> field != rightKey)
                                .mapToObj(field -> "2." + field))
                .collect(joining(","));
        List<String> words = Command.words(
                List.of("sh", "-c", SCRIPT, "sh"),
                workload.left().delimiter(),
                data.path(workload.left()),
                leftKey,
                data.path(workload.right()),
                rightKey,
                outputFields,
                workload.outputName());
        return List.of(new Command("sort -S128M", words, workload.outputName(), Command.Output.EXACT_WITHOUT_HEADER));
    }
}
