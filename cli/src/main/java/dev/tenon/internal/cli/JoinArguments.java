package dev.tenon.internal.cli;

import dev.tenon.Cardinality;
import dev.tenon.Engine;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.Multiple;
import dev.tenon.Output;
import dev.tenon.Strategy;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.QueryBinder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes a {@link Join} of a command's arguments. */
final class JoinArguments {
    private final Command command;
    private final ParsedArguments parsed;
    private final OutputArguments outputs;

    JoinArguments(Command command, ParsedArguments parsed) {
        this.command = command;
        this.parsed = parsed;
        this.outputs = new OutputArguments(parsed);
    }

    Join toJoin(Output standardOutput, Host host) {
        Join join = host.defaults(withTables(host)).to(outputs.main(standardOutput));
        String tempDir = System.getenv("TMPDIR");
        if (tempDir != null && Files.isDirectory(Path.of(tempDir))) {
            join = join.tempDir(Path.of(tempDir));
        }
        for (Option option : command.options()) {
            for (String text : parsed.all(option)) {
                join = with(join, new OptionValue(option, text));
            }
        }
        return ProcessMemory.limit(join, parsed.last(Option.MEMORY));
    }

    private Join withTables(Host host) {
        List<String> positional = parsed.positional();
        String queryFile = parsed.last(Option.FILE);
        boolean startsWithQuery = command == Command.SQL && queryFile == null;
        if (positional.size() < (command == Command.JOIN ? 2 : startsWithQuery ? 1 : 0)) {
            throw new UsageException("too few arguments. The command is: " + command.usage());
        }
        if (command == Command.JOIN) {
            return Join.of(new TableArguments(positional, List.of(), host::exists).with(parsed));
        }
        String query = queryFile == null ? positional.get(0) : readQuery(queryFile);
        List<String> arguments = positional.subList(startsWithQuery ? 1 : 0, positional.size());
        return Join.sql(
                query, new TableArguments(arguments, QueryBinder.load().tablesIn(query), host::exists).with(parsed));
    }

    private String readQuery(String path) {
        try {
            for (String output : outputs.paths()) {
                // An output may be a URI, which on Windows is no Path.
                if (new File(output).isFile() && Files.isSameFile(Path.of(output), Path.of(path))) {
                    throw new UsageException(output + " would overwrite the query. Choose another place for it");
                }
            }
            // An editor may have put a byte order mark first.
            return Files.readString(Path.of(path)).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new UsageException("--file " + path + " is not UTF-8");
        } catch (IOException e) {
            throw new UsageException("--file " + path + " cannot be read: " + IoErrors.reasonOf(e));
        }
    }

    private Join with(Join join, OptionValue value) {
        String text = value.text();
        return switch (value.option()) {
            case ON -> join.on(text);
            case INNER, LEFT, RIGHT, FULL, SEMI, ANTI, CROSS -> withKind(join, value.option());
            case NULLS_EQUAL -> join.nullsEqual();
            case IGNORE_CASE -> join.match(Match.IGNORE_CASE);
            case SELECT -> join.select(text);
            case WHERE -> join.where(text);
            case SORT -> join.sort(text);
            case MATCH -> withMatch(join, value);
            case MULTIPLE -> join.multiple(value.choice(Multiple.class));
            case TYPE -> withTypes(join, value);
            case ORDER -> value.choice().equals("any") ? join.anyOrder() : join;
            case UNMATCHED ->
                join.unmatched(
                        value.pair().name(), outputs.unmatched(value.pair().value()));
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

    private Join withKind(Join join, Option kind) {
        for (Option other : command.options()) {
            if (other.group == Option.Group.KINDS && other != kind && parsed.has(other)) {
                throw new UsageException(
                        kind.longName() + " and " + other.longName() + " are different kinds of join. Give one");
            }
        }
        return join.kind(JoinKind.valueOf(kind.name()));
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
            if (equals <= 0) {
                throw value.invalid(value.option().label);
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
