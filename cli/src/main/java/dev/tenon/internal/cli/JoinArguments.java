package dev.tenon.internal.cli;

import dev.tenon.Cardinality;
import dev.tenon.Engine;
import dev.tenon.Join;
import dev.tenon.Match;
import dev.tenon.Multiple;
import dev.tenon.Output;
import dev.tenon.Strategy;
import dev.tenon.UsageException;
import dev.tenon.internal.planning.bind.ColumnRef;
import java.nio.file.Files;
import java.nio.file.Path;

/** Applies to a {@link Join} the options that several commands share. */
final class JoinArguments {
    private final ParsedArguments parsed;
    private final OutputArguments outputs;

    JoinArguments(ParsedArguments parsed) {
        this.parsed = parsed;
        this.outputs = new OutputArguments(parsed);
    }

    Join addTo(Join begun, Output standardOutput) {
        Join join = begun.to(outputs.main(standardOutput));
        String tempDir = System.getenv("TMPDIR");
        if (tempDir != null && Files.isDirectory(Path.of(tempDir))) {
            join = join.tempDir(Path.of(tempDir));
        }
        for (OptionValue value : parsed.values()) {
            join = with(join, value);
        }
        return ProcessMemory.limit(join, parsed);
    }

    private Join with(Join join, OptionValue value) {
        String text = value.text();
        return switch (value.option()) {
            case NULLS_EQUAL -> join.nullsEqual();
            case IGNORE_CASE -> join.match(Match.IGNORE_CASE);
            case MATCH -> withMatch(join, value);
            case MULTIPLE -> join.multiple(value.choice(Multiple.class));
            case TYPE -> withTypes(join, value);
            case ORDER -> value.choice().equals("any") ? join.anyOrder() : join;
            case UNMATCHED ->
                join.unmatched(value.pair().name(), outputs.side(value.pair().value()));
            case REJECTS -> join.rejects(text);
            case FILL -> join.fill(text);
            case INDICATOR -> join.indicator();
            case STRICT -> join.strict();
            case VALIDATE ->
                join.validate(
                        switch (value.choice()) {
                            case "1:1" -> Cardinality.ONE_TO_ONE;
                            case "1:m" -> Cardinality.ONE_TO_MANY;
                            default -> Cardinality.MANY_TO_ONE;
                        });
            case REQUIRE_MATCH -> withRequiredMatch(join, value);
            case FAIL_ABOVE -> join.failAbove(value.longCount());
            case THREADS -> join.threads(value.count());
            case TEMP_DIR -> join.tempDir(Path.of(text));
            case ENGINE -> join.engine(value.choice(Engine.class));
            case STRATEGY -> join.strategy(value.choice(Strategy.class));
            case REDUCERS -> join.reducers(value.count());
            case PROPERTY ->
                join.hadoopSetting(value.pair().name(), value.pair().value());
            default -> join;
        };
    }

    private Join withMatch(Join join, OptionValue value) {
        int equals = value.text().lastIndexOf('=');
        Match rule = value.with(value.text().substring(equals + 1)).choice(Match.class);
        if (equals < 0 && rule != Match.IGNORE_CASE && parsed.has(Option.IGNORE_CASE)) {
            throw new UsageException("--ignore-case and --match " + value.text()
                    + " are different rules for every key. Give one a column, as in --match COLUMN=" + value.text());
        }
        return equals < 0 ? join.match(rule) : join.match(value.text().substring(0, equals), rule);
    }

    /** Takes a list too. The comma of a decimal is in brackets. */
    private static Join withTypes(Join join, OptionValue value) {
        Join typed = join;
        for (String item : ColumnRef.split(value.text().replaceAll("(?i)(=\\s*decimal\\s*\\([^,)]*),", "$1;"), ',')) {
            int equals = item.lastIndexOf('=');
            if (item.strip().equalsIgnoreCase("auto")) {
                typed = typed.autoTypes();
                continue;
            }
            if (equals <= 0) {
                throw value.invalid(value.option().label + " or auto");
            }
            typed = typed.type(
                    item.substring(0, equals).strip(),
                    item.substring(equals + 1).replace(';', ','));
        }
        return typed;
    }

    private static Join withRequiredMatch(Join join, OptionValue value) {
        String[] sides = value.text().split("=", 2);
        if (sides.length == 2 && !sides[1].matches("(\\d+\\.?\\d*|\\.\\d+)%?")) {
            throw value.invalid("TABLE or TABLE=PERCENT");
        }
        return join.requireMatch(sides[0], sides.length == 1 ? 100 : Double.parseDouble(sides[1].replace("%", "")));
    }
}
