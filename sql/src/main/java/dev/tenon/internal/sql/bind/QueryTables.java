package dev.tenon.internal.sql.bind;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.MatchRules;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.sql.syntax.Query;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The tables that a query mentions, those of its subqueries last, and the files that they stand for. */
final class QueryTables {
    /** Each step is a few frames of the stack, and has buffers of its own. */
    private static final int MAX_TABLES = 500;

    private final Query query;
    private final Request request;
    private final TableNames names;

    /** For each mention, what the query calls it. */
    private final List<String> aliases = new ArrayList<>();
    /** For each mention, the number of its table in the request. */
    private final List<Integer> given = new ArrayList<>();
    /** For each mention, a name that no other has. Subqueries may repeat an alias. */
    private final List<String> distinctNames = new ArrayList<>();

    QueryTables(Query query, Request request, TableNames names) {
        this.query = query;
        this.request = request;
        this.names = names;
        for (Query.From from : query.allTables()) {
            add(from);
        }
        for (int table = 0; table < names.count(); table++) {
            if (!given.contains(table)) {
                throw new UsageException(request.tables.get(table).path + " is given, but the query does not use "
                        + Words.quoted(names.get(table))
                        + ". If it is part of another table, give both as one glob in quotes");
            }
        }
    }

    private void add(Query.From from) {
        if (given.size() == MAX_TABLES) {
            throw new UsageException("a query may join at most " + MAX_TABLES + " tables");
        }
        if (names.count() == 0) {
            throw new UsageException("no table is called " + Words.quoted(from.table())
                    + ". Give its file after the query, or its path in single quotes in FROM");
        }
        int table = from.isPath()
                ? request.tables.stream().map(options -> options.path).toList().indexOf(from.table())
                : names.require(from.table(), "the query");
        String alias = requireNonNullElse(from.alias(), from.isPath() ? names.get(table) : from.table());
        if (given.size() < query.tables().size() && aliases.contains(alias)) {
            throw new UsageException("the query calls two tables " + Words.quoted(alias) + ". Give one an alias, as in "
                    + Words.printable(from.isPath() ? "'" + from.table() + "'" : from.table()) + " AS other");
        }
        String name = alias;
        for (int copy = 2; distinctNames.contains(name); copy++) {
            name = alias + "_" + copy;
        }
        given.add(table);
        aliases.add(alias);
        distinctNames.add(name);
    }

    String aliasOf(int mention) {
        return aliases.get(mention);
    }

    /** Opens each file once, so that all mentions of it agree about its header. */
    Catalog open(Binder.Opener opener) {
        List<Wanted> wanted = new ArrayList<>();
        for (int table = 0; table < names.count(); table++) {
            wanted.add(new Wanted());
            if (given.indexOf(table) != given.lastIndexOf(table)) {
                opener.willReadAgain(table);
            }
        }
        List<Wanted> wantedByMention = new ArrayList<>();
        for (int table : given) {
            wantedByMention.add(wanted.get(table));
        }
        HeaderClues.note(query, aliases, wantedByMention);
        List<Source> sources = new ArrayList<>();
        for (int table = 0; table < names.count(); table++) {
            sources.add(opener.open(table, wanted.get(table)));
        }
        List<BoundJoin.Table> tables = new ArrayList<>();
        for (int table : given) {
            tables.add(new BoundJoin.Table(
                    distinctNames.get(tables.size()), request.tables.get(table), sources.get(table), null));
        }
        return new Catalog(tables);
    }

    /** In {@code --match}, a table goes by its alias, or by its own name if the query uses it once. */
    MatchRules matchRules(Catalog catalog) {
        List<ReadOptions> renamed = new ArrayList<>();
        for (String name : distinctNames) {
            ReadOptions table = new ReadOptions();
            table.name = name;
            renamed.add(table);
        }
        TableNames byAlias = new TableNames(renamed);
        List<Request.Given<Match>> rules = new ArrayList<>();
        for (Request.Given<Match> rule : request.matches) {
            String subject = rule.subject();
            rules.add(subject == null ? rule : new Request.Given<>(aliased(subject, byAlias), rule.value()));
        }
        return new MatchRules(rules, byAlias, catalog);
    }

    private String aliased(String column, TableNames byAlias) {
        int table = ColumnRef.parse(column, names).table();
        int mention = given.indexOf(table);
        boolean renames = mention >= 0
                && mention == given.lastIndexOf(table)
                && ColumnRef.parse(column, byAlias).table() < 0;
        return renames ? distinctNames.get(mention) + column.substring(column.indexOf('.')) : column;
    }
}
