package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Compression;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.OlderOutput;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.words.Suggestions;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the files of a table that is a file, a pipe, a folder or a glob. */
public final class Lister {
    private static final String HIVE_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

    private final Storage storage;
    private final SinkLogs sinkLogs;
    private final List<Listing.Listed> files = new ArrayList<>();
    private final List<String> folders = new ArrayList<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final Set<String> realFolders = new HashSet<>();

    /** The folders that each {@code **} has gone into, which keeps it out of a circle of links. */
    private final Set<String> searched = new HashSet<>();

    /** With {@code **}, several ways through a glob may lead to one path. */
    private final Set<String> takenPaths = new HashSet<>();

    private Lister(Storage storage) {
        this.storage = storage;
        sinkLogs = new SinkLogs(storage);
    }

    public static Listing list(String path, Storages storages) {
        if (path.isEmpty()) {
            throw new UsageException("a table's path is empty");
        }
        if (path.equals(InputFile.STANDARD_INPUT)) {
            return alone(path, new InputFile("standard input", path, -1, Compression.NONE));
        }
        try {
            return new Lister(storages.of(path)).list(path);
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }

    public static Listing alone(String path, InputFile file) {
        return new Listing(
                path,
                List.of(new Listing.Listed(file, List.of(), List.of())),
                List.of(),
                List.of(),
                /* namedAlone= */ true);
    }

    private Listing list(String path) throws IOException {
        Entry entry = storage.stat(path);
        if (entry != null && entry.type() != Entry.Type.FOLDER) {
            return alone(path, inputFile(entry));
        }
        Glob glob = entry == null ? Glob.of(path, storage) : null;
        if (entry != null) {
            LakeTables.refuseAround(path, storage);
            sinkLogs.lookAbove(path);
            walk(path, List.of());
        } else if (glob != null) {
            LakeTables.refuseAround(glob.base(), storage);
            sinkLogs.lookAbove(glob.base());
            expand(glob.base(), glob.segments(), List.of());
        } else {
            throw new UsageException(path + ": no such file or folder." + nearestName(path));
        }
        if (files.isEmpty()) {
            throw new UsageException(
                    path + (entry == null ? " matches no files" : " holds no files")
                            + " (names that start with . or _ or end in ._COPYING_ do not count, nor do files that a Spark stream did not commit)");
        }
        return new Listing(path, files, folders, List.copyOf(leftOut), /* namedAlone= */ false);
    }

    private String nearestName(String path) {
        try {
            OlderOutput older = new OlderOutput(storage, path);
            if (older.isKept()) {
                return " A run that was interrupted while replacing it left it in " + older.keptPath();
            }
            List<String> names = new ArrayList<>();
            for (Entry sibling : storage.list(Entry.sibling(path, ""))) {
                names.add(Entry.nameOf(sibling.path()));
            }
            return Suggestions.didYouMean(Entry.nameOf(path), names);
        } catch (IOException | InvalidPathException e) {
            return "";
        }
    }

    private void walk(String folder, List<String> above) throws IOException {
        if (!realFolders.add(storage.realPath(folder))) {
            throw new UsageException(
                    folder + " is a link to a folder that the table already has, whose rows would repeat");
        }
        folders.add(folder);
        for (Entry child : children(folder)) {
            if (!HiddenNames.isHidden(child)) {
                take(child, above);
            } else {
                leaveOut(child);
            }
        }
    }

    private void leaveOut(Entry hidden) {
        if (HiddenNames.mayHoldRows(hidden)) {
            leftOut.add(hidden.path());
        }
    }

    private void take(Entry entry, List<String> above) throws IOException {
        if (!takenPaths.add(entry.path())) {
            return;
        }
        if (entry.type() == Entry.Type.FOLDER) {
            walk(entry.path(), below(above, entry));
        } else if (sinkLogs.isUncommitted(entry)) {
            leftOut.add(entry.path());
        } else {
            add(entry, above);
        }
    }

    private void expand(String folder, List<Glob.Segment> segments, List<String> above) throws IOException {
        Entry entry = storage.stat(folder.isEmpty() ? "." : folder);
        if (entry == null || entry.type() != Entry.Type.FOLDER) {
            return;
        }
        Glob.Segment segment = segments.get(0);
        for (Entry child : children(folder)) {
            String name = Entry.nameOf(child.path());
            boolean isFolder = child.type() == Entry.Type.FOLDER;
            boolean matches = segment.matches(name);
            if (HiddenNames.isHidden(child) && !HiddenNames.isAskedFor(child, segment)) {
                if (isFolder ? matches || segment.isAtAnyDepth() : matches && segments.size() == 1) {
                    leaveOut(child);
                }
                continue;
            }
            if (matches && segments.size() == 1) {
                take(child, above);
                continue;
            }
            if (isFolder && matches) {
                expand(child.path(), segments.subList(1, segments.size()), below(above, child));
            }
            if (isFolder
                    && segment.isAtAnyDepth()
                    && searched.add(segments.size() + " " + storage.realPath(child.path()))) {
                expand(child.path(), segments, below(above, child));
            }
        }
    }

    private List<Entry> children(String folder) throws IOException {
        List<Entry> children = new ArrayList<>(storage.list(folder));
        children.sort(Comparator.comparing(Entry::path));
        LakeTables.refuse(folder, children, storage);
        sinkLogs.lookAmong(children);
        return children;
    }

    private static List<String> below(List<String> above, Entry folder) {
        List<String> names = new ArrayList<>(above);
        names.add(Entry.nameOf(folder.path()));
        return names;
    }

    private void add(Entry entry, List<String> above) {
        List<String> names = new ArrayList<>();
        List<Literal> values = new ArrayList<>();
        for (String folder : above) {
            int equals = folder.indexOf('=');
            if (equals > 0) {
                String value = folder.substring(equals + 1);
                boolean isNull = value.isEmpty() || value.equals(HIVE_NULL_PARTITION);
                names.add(unescape(folder.substring(0, equals)));
                values.add(isNull ? new Literal(new Value()) : new Literal(Value.of(Kind.TEXT, unescape(value))));
            }
        }
        files.add(new Listing.Listed(inputFile(entry), List.copyOf(names), List.copyOf(values)));
    }

    /** Unlike in a form, a plus is a plus, and a percent sign that starts no escape is itself. Escapes that are not UTF-8 stay as they are, since their encoding is not known. */
    static String unescape(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        String decoded =
                URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
        return decoded.indexOf(0xFFFD) < 0 ? decoded : text;
    }

    private static InputFile inputFile(Entry entry) {
        return new InputFile(
                entry.path(), entry.path(), entry.sizeBytes(), FileNames.compressionOf(entry.path()), entry.version());
    }
}
