package dev.tenon.internal.run;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.ChannelIo;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.OlderOutput;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.io.Terminals;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.planning.source.Listing;
import dev.tenon.internal.words.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds what each output path is, and refuses one that would harm an input, another output or a user's folder. */
final class Destinations {
    private static final String STANDARD_OUTPUT = "/dev/stdout";
    private static final String STANDARD_ERROR = "/dev/stderr";
    private static final List<String> STANDARD_OUTPUT_NAMES = List.of("-", STANDARD_OUTPUT, "/dev/fd/1");
    private static final List<String> STANDARD_ERROR_NAMES = List.of(STANDARD_ERROR, "/dev/fd/2");

    private final Storages storages;
    private final InputGuard guard;
    private final boolean plainNamesAreFolders;
    private final @Nullable Consumer<String> recoveries;
    private final Map<String, String> takenRealPaths = new HashMap<>();
    private final Set<String> redirectedPaths = new HashSet<>();

    /**
     * @param plainNamesAreFolders whether a new table's path with no extension is a folder, as it is on Hadoop
     * @param recoveries is told of older outputs that a killed run had set aside; if null, they are left alone
     */
    Destinations(
            Storages storages,
            List<Listing> inputs,
            boolean plainNamesAreFolders,
            @Nullable Consumer<String> recoveries) {
        this.recoveries = recoveries;
        this.storages = storages;
        this.guard = new InputGuard(storages, inputs);
        this.plainNamesAreFolders = plainNamesAreFolders;
    }

    Destination ofTable(WriteOptions options) {
        String path = options.isStandardOutput ? STANDARD_OUTPUT : options.path;
        if (path == null) {
            return new Destination(
                    Destination.Type.STREAM,
                    "the output",
                    options.stream == null ? OutputStream.nullOutputStream() : options.stream);
        }
        if (STANDARD_OUTPUT_NAMES.contains(path) && takenRealPaths.put(STANDARD_OUTPUT, "standard output") != null) {
            throw new UsageException("two tables would be mixed on standard output. Give one a file, as with --output");
        }
        return resolve(path, /* mayBeFolder= */ true, options.overwrite);
    }

    Destination ofFile(String path) {
        return resolve(path, /* mayBeFolder= */ false, /* overwrite= */ false);
    }

    /** Writes to the descriptor itself. Opened anew, a file that it is redirected to would be written from two places. */
    private Destination ofStandardStream(boolean isOutput) throws IOException {
        String name = isOutput ? "standard output" : "standard error";
        String path = isOutput ? STANDARD_OUTPUT : STANDARD_ERROR;
        try {
            Entry redirected = storages.of(path).stat(path);
            if (redirected != null && redirected.type() == Entry.Type.FILE) {
                String realPath = storages.of(path).realPath(path);
                guard.refuseInput(name, path, realPath, /* exists= */ true);
                if (redirectedPaths.add(realPath)) {
                    refuseOtherOutput(name, realPath);
                }
            }
        } catch (NoSuchFileException | AccessDeniedException e) {
            // It is redirected to a file that has been deleted, or that this user cannot reach. No input can be either.
        }
        // An interrupt closes a channel, and standard error is needed after one.
        OutputStream stream = isOutput
                ? ChannelIo.asStream(new FileOutputStream(FileDescriptor.out).getChannel())
                : new FileOutputStream(FileDescriptor.err);
        boolean isTerminal = Terminals.isTerminal(path, storages.of(path));
        return new Destination(isTerminal ? Destination.Type.TERMINAL : Destination.Type.STREAM, name, stream);
    }

    private static Destination ofDevice(String path, Storage storage) throws IOException {
        boolean isTerminal = Terminals.isTerminal(path, storage);
        return new Destination(isTerminal ? Destination.Type.TERMINAL : Destination.Type.DEVICE, path, null);
    }

    private Destination resolve(String path, boolean mayBeFolder, boolean overwrite) {
        if (path.isEmpty()) {
            throw new UsageException("an output's path is empty");
        }
        try {
            if (STANDARD_OUTPUT_NAMES.contains(path) || STANDARD_ERROR_NAMES.contains(path)) {
                return ofStandardStream(STANDARD_OUTPUT_NAMES.contains(path));
            }
            Storage storage = storages.of(path);
            Entry existing = storage.stat(path);
            boolean isStream = existing != null && existing.type() == Entry.Type.STREAM;
            if (isStream && Storages.isDescriptor(path)) {
                return ofDevice(path, storage);
            }
            String realPath = storage.realPath(path);
            guard.refuseInput(path, path, realPath, existing != null);
            if (isStream || Storages.isDescriptor(path)) {
                return ofDevice(path, storage);
            }
            refuseOtherOutput(path, realPath);
            if (recoveries != null && storage.uploads(path) == null) {
                new OlderOutput(storage, realPath).recover(path, recoveries);
                existing = storage.stat(path);
            }
            Entry above = existing == null ? storage.stat(Entry.sibling(realPath, "")) : null;
            if (above != null && above.type() != Entry.Type.FOLDER) {
                throw new UsageException(path + " cannot be written: what is above it is a file, not a folder");
            }
            boolean isFolder = path.endsWith("/")
                    || (existing != null
                            ? existing.type() == Entry.Type.FOLDER
                            : mayBeFolder
                                    && plainNamesAreFolders
                                    && !Entry.nameOf(path).contains("."));
            if (isFolder && (!mayBeFolder || (existing != null && existing.type() != Entry.Type.FOLDER))) {
                throw new UsageException(path
                        + (mayBeFolder ? " is a file, not a folder" : " is a folder, but this output is one file"));
            }
            List<Entry> olderParts = isFolder && existing != null ? partsToReplace(path, overwrite, storage) : null;
            return new Destination(
                    isFolder ? Destination.Type.FOLDER : Destination.Type.FILE, path, null, olderParts, null);
        } catch (IOException e) {
            throw IoErrors.writing(path, e);
        } catch (InvalidPathException e) {
            throw new UsageException(Words.quoted(path) + " is not a path: " + e.getReason());
        }
    }

    private void refuseOtherOutput(String path, String realPath) {
        String own = InputGuard.comparable(realPath);
        for (Map.Entry<String, String> other : takenRealPaths.entrySet()) {
            if (Entry.isWithin(own, other.getKey()) || Entry.isWithin(other.getKey(), own)) {
                throw new UsageException(
                        "the outputs " + other.getValue() + " and " + path + " would overwrite each other");
            }
        }
        takenRealPaths.put(own, path);
    }

    private static List<Entry> partsToReplace(String folder, boolean overwrite, Storage storage) throws IOException {
        List<Entry> children = storage.list(folder);
        for (Entry child : children) {
            if (!OlderOutput.isPart(child)) {
                throw new UsageException(folder + " holds " + Words.quoted(Entry.nameOf(child.path()))
                        + ", which is not a part file, so not even --overwrite replaces it. Choose another folder");
            }
        }
        if (!overwrite) {
            throw new UsageException(folder + " exists. Add --overwrite to replace it");
        }
        return children;
    }
}
