package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.tenon.DataException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.text.NestedJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The logs of Spark's streaming file sinks. A batch that failed leaves part files whose rows a later one wrote again, and
 * only the log tells them from the others. Each part's name has a UUID, so names serve even in a folder that was moved.
 */
final class SinkLogs {
    private static final String FOLDER = "_spark_metadata";

    private static final String COMPACT = ".compact";

    /** The names of the committed files, by what the paths below each sink's folder start with. */
    private final Map<String, Set<String>> committed = new HashMap<>();

    private final Storage storage;

    SinkLogs(Storage storage) {
        this.storage = storage;
    }

    void lookAmong(List<Entry> children) throws IOException {
        for (Entry child : children) {
            if (child.type() == Entry.Type.FOLDER && Entry.nameOf(child.path()).equals(FOLDER)) {
                String start = child.path().substring(0, child.path().lastIndexOf(FOLDER));
                if (!committed.containsKey(start)) {
                    committed.put(start, read(child.path()));
                }
            }
        }
    }

    /** Looks above a folder that may be one partition of a sink, and in which all of the table lies. */
    void lookAbove(String folder) throws IOException {
        String current = storage.realPath(folder.isEmpty() ? "." : folder);
        while (Entry.nameOf(current).contains("=")) {
            current = Entry.sibling(current, "");
            Entry log = storage.stat(Entry.child(current, FOLDER));
            if (log != null && log.type() == Entry.Type.FOLDER) {
                committed.put("", read(log.path()));
                return;
            }
        }
    }

    boolean isUncommitted(Entry file) {
        for (Map.Entry<String, Set<String>> log : committed.entrySet()) {
            if (file.path().startsWith(log.getKey()) && !log.getValue().contains(Entry.nameOf(file.path()))) {
                return true;
            }
        }
        return false;
    }

    /** Each file is one batch, and a compact one has all those before it too. */
    private Set<String> read(String folder) throws IOException {
        TreeMap<Long, String> batches = new TreeMap<>();
        long first = 0;
        for (Entry entry : storage.list(folder)) {
            String name = Entry.nameOf(entry.path());
            if (name.matches("\\d{1,18}(\\.compact)?")) {
                long batch = Long.parseLong(name.replace(COMPACT, ""));
                batches.put(batch, entry.path());
                first = name.endsWith(COMPACT) ? Math.max(first, batch) : first;
            }
        }
        Set<String> names = new HashSet<>();
        for (long batch = first; !batches.isEmpty() && batch <= batches.lastKey(); batch++) {
            String path = batches.get(batch);
            if (path == null) {
                throw unusable(folder, "it lacks batch " + batch);
            }
            readBatch(path, names);
        }
        return names;
    }

    private void readBatch(String path, Set<String> names) throws IOException {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(storage.open(path), UTF_8))) {
            if (!"v1".equals(lines.readLine())) {
                throw unusable(path, "it is not in the version v1");
            }
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    apply(line, names);
                }
            }
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw unusable(path, "it is damaged");
        }
    }

    private static void apply(String line, Set<String> names) throws IOException {
        Map<String, String> members = new HashMap<>();
        try (JsonParser json = NestedJson.parse(line)) {
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                members.put(name, NestedJson.textOfCurrent(json, line));
            }
        }
        String path = members.get("path");
        if (path == null) {
            throw new IllegalArgumentException();
        }
        String name = Lister.unescape(path.substring(path.lastIndexOf('/') + 1));
        if ("delete".equals(members.get("action"))) {
            names.remove(name);
        } else {
            names.add(name);
        }
    }

    private static DataException unusable(String path, String why) {
        return new DataException(
                path,
                0,
                "this log tells which files a Spark stream committed, but " + why
                        + ". Restore it, or copy the files that are to be read to another folder",
                null);
    }
}
