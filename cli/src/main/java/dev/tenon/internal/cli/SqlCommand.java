package dev.tenon.internal.cli;

import dev.tenon.Join;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.planning.bind.QueryBinder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code tenon sql}. */
final class SqlCommand extends RowCommand {
    @Override
    public String word() {
        return "sql";
    }

    @Override
    public Guide guide() {
        return new Guide(
                "QUERY [TABLE...] [options]",
                "Joins tables by a SELECT statement, and says what became of every row.",
                """
                tenon sql 'select * from emp join dept using (deptno)' emp.tsv dept.tsv
                tenon sql 'select * from a left join b on a.n between lo and hi' a.csv b.xlsx
                tenon sql --file query.sql o=orders/ c=customers.csv -o out.parquet
                """,
                """
                A query calls a table by its NAME, or by its file's name up to the first dot.
                It may use JOIN, WHERE, EXISTS, expressions, ORDER BY and LIMIT, but not group.
                """);
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Section.of(Option.Group.QUERY),
                Section.of("Keys", Option.MATCH, Option.IGNORE_CASE, Option.NULLS_EQUAL, Option.MULTIPLE),
                Section.of(Option.Group.READING),
                Section.of(Option.Group.WRITING).without(Option.SELECT, Option.WHERE, Option.SORT),
                Section.of(Option.Group.CHECKING),
                Section.of(Option.Group.RUNNING));
    }

    @Override
    public List<Option> mostUsed() {
        return List.of(
                Option.FILE,
                Option.MATCH,
                Option.DELIMITER,
                Option.HEADER,
                Option.OUTPUT,
                Option.TO,
                Option.UNMATCHED,
                Option.VALIDATE,
                Option.EXPLAIN,
                Option.MEMORY,
                Option.ENGINE);
    }

    @Override
    public String insteadOf(Option option) {
        if (option == Option.ASOF) {
            return "write ASOF JOIN in the query";
        }
        boolean queryGivesIt =
                option.group == Option.Group.KINDS || option.group == Option.Group.WRITING || option == Option.ON;
        return queryGivesIt ? "say it in the query" : "";
    }

    @Override
    Join begin(ParsedArguments parsed, Host host) {
        List<String> positional = parsed.positional();
        String queryFile = parsed.last(Option.FILE);
        requireArguments(positional.size(), queryFile == null ? 1 : 0, Integer.MAX_VALUE);
        String query = queryFile == null ? positional.get(0) : readQuery(queryFile, parsed);
        List<String> arguments = positional.subList(queryFile == null ? 1 : 0, positional.size());
        return Join.sql(
                query, new TableArguments(arguments, QueryBinder.load().tablesIn(query), host::exists).with(parsed));
    }

    private static String readQuery(String path, ParsedArguments parsed) {
        try {
            for (String output : new OutputArguments(parsed).paths()) {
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
}
