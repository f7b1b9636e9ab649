package dev.tenon.internal.format.io;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The file or folder that an output replaces, while it may still have to be put back. It is kept under a hidden name
 * that follows from its own, so that a later run finds it if this one is killed.
 */
public final class OlderOutput {
    /** With the prefix and a hash, any such name fits in 255 bytes. */
    private static final int MAX_NAME_CHARACTERS = 56;

    private final Storage storage;
    private final String path;
    private final String keptPath;

    public OlderOutput(Storage storage, String realPath) {
        this.storage = storage;
        this.path = realPath;
        String name = Entry.nameOf(realPath);
        if (name.codePointCount(0, name.length()) > MAX_NAME_CHARACTERS) {
            name = name.substring(0, name.offsetByCodePoints(0, MAX_NAME_CHARACTERS))
                    + Integer.toHexString(name.hashCode());
        }
        this.keptPath = Entry.sibling(realPath, ".tenon-old-" + name);
    }

    /** Whether it is what a join writes into a folder. */
    public static boolean isPart(Entry entry) {
        return entry.type() == Entry.Type.FILE
                && Entry.nameOf(entry.path()).matches("\\.?(part-([mr]-)?\\d{5,}[-.\\w]*|_SUCCESS(\\.crc)?)");
    }

    public String keptPath() {
        return keptPath;
    }

    public boolean isKept() throws IOException {
        return storage.stat(keptPath) != null;
    }

    /** Puts back what a killed run had set aside, or says where it is if its place has been taken. */
    public void recover(String name, Consumer<String> notices) throws IOException {
        if (!isKept()) {
            return;
        }
        if (storage.stat(path) == null) {
            storage.rename(keptPath, path);
            notices.accept("put back " + name + ", which an interrupted run had moved to " + keptPath);
            return;
        }
        String left = "an interrupted run left an older " + name + " in " + keptPath;
        for (Entry child : keptChildren()) {
            if (!isPart(child)) {
                throw new UsageException(left + ", which holds " + Words.quoted(Entry.nameOf(child.path()))
                        + ". Move or delete that folder");
            }
        }
        notices.accept(left + ". It is deleted when " + name + " is replaced");
    }

    /** A file stays in its place too if the file system has links, so that it is still replaced in one step. */
    void keep(Entry.Type type) throws IOException {
        delete();
        if (type == Entry.Type.FOLDER || !storage.link(path, keptPath)) {
            storage.rename(path, keptPath);
        }
    }

    /** Throws if a folder that held {@code parts} now holds a file that is new or changed. */
    static void refuseArrivals(List<Entry> parts, List<Entry> now) throws IOException {
        Map<String, Entry> known = new HashMap<>();
        for (Entry part : parts) {
            known.put(Entry.nameOf(part.path()), part);
        }
        for (Entry child : now) {
            Entry part = known.get(Entry.nameOf(child.path()));
            if (part == null
                    || part.sizeBytes() != child.sizeBytes()
                    || !part.version().isSameFileAs(child.version())
                    || part.version().modifiedNanos() != child.version().modifiedNanos()) {
                throw new IOException(Words.quoted(Entry.nameOf(child.path()))
                        + " was put there during the run, so the folder is left as it is");
            }
        }
    }

    void putBack() throws IOException {
        storage.rename(keptPath, path);
        // Renaming one link of a file over another does nothing.
        delete();
    }

    /** A program that works in the folder can still add to it, so only part files go. */
    void delete() throws IOException {
        for (Entry child : keptChildren()) {
            if (!isPart(child)) {
                return;
            }
        }
        storage.delete(keptPath);
    }

    List<Entry> keptChildren() throws IOException {
        Entry kept = storage.stat(keptPath);
        return kept != null && kept.type() == Entry.Type.FOLDER ? storage.list(keptPath) : List.of();
    }
}
