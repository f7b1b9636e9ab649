package dev.tenon.internal.run;

import dev.tenon.UsageException;
import dev.tenon.internal.io.ChannelIo;
import dev.tenon.internal.io.Destination;
import dev.tenon.internal.io.Entry;
import dev.tenon.internal.io.InputFile;
import dev.tenon.internal.io.IoErrors;
import dev.tenon.internal.io.Storage;
import dev.tenon.internal.io.Storages;
import dev.tenon.internal.request.WriteOptions;
import dev.tenon.internal.source.Listing;
import dev.tenon.internal.words.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what each output path is, and refuses one that would harm an input, another output or a user's folder. */
final class Destinations {
    private static final String STANDARD_OUTPUT = "/dev/stdout";

    private final Storages storages;
    private final List<Listing> inputs;
    private final boolean plainNamesAreFolders;
    private final Map<String, String> takenRealPaths = new HashMap<>();

    /** If {@code plainNamesAreFolders}, a new table's path with no extension is a folder, as it is on Hadoop. */
    Destinations(Storages storages, List<Listing> inputs, boolean plainNamesAreFolders) {
        this.storages = storages;
        this.inputs = inputs;
        this.plainNamesAreFolders = plainNamesAreFolders;
    }

    Destination ofTable(WriteOptions options) {
        String path = options.path;
        if (path != null) {
            return resolve(path, true, options.overwrite);
        }
        if (!options.isStandardOutput) {
            return new Destination(
                    Destination.Type.STREAM,
                    "the output",
                    options.stream == null ? OutputStream.nullOutputStream() : options.stream);
        }
        try {
            Entry redirected = storages.of(STANDARD_OUTPUT).stat(STANDARD_OUTPUT);
            if (redirected != null && redirected.type() == Entry.Type.FILE) {
                refuseInput(
                        "standard output",
                        STANDARD_OUTPUT,
                        storages.of(STANDARD_OUTPUT).realPath(STANDARD_OUTPUT),
                        redirected);
            }
        } catch (NoSuchFileException e) {
            // It is redirected to a file that has been deleted, which no input can be.
        } catch (IOException e) {
            throw IoErrors.writing("standard output", e);
        }
        return new Destination(
                Destination.Type.STREAM,
                "standard output",
                ChannelIo.asStream(new FileOutputStream(FileDescriptor.out).getChannel()));
    }

    Destination ofFile(String path) {
        return resolve(path, false, false);
    }

    private Destination resolve(String path, boolean mayBeFolder, boolean overwrite) {
        if (path.isEmpty()) {
            throw new UsageException("an output's path is empty");
        }
        try {
            Storage storage = storages.of(path);
            Entry existing = storage.stat(path);
            if (existing != null && existing.type() == Entry.Type.STREAM) {
                return new Destination(Destination.Type.DEVICE, path, null);
            }
            String realPath = storage.realPath(path);
            refuseInput(path, path, realPath, existing);
            if (Storages.isDescriptor(path)) {
                return new Destination(Destination.Type.DEVICE, path, null);
            }
            refuseOtherOutput(path, realPath);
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
            if (isFolder && existing != null) {
                refuseReplacing(path, overwrite, storage);
            }
            return new Destination(isFolder ? Destination.Type.FOLDER : Destination.Type.FILE, path, null);
        } catch (IOException e) {
            throw IoErrors.writing(path, e);
        } catch (InvalidPathException e) {
            throw new UsageException(Words.quoted(path) + " is not a path: " + e.getReason());
        }
    }

    private void refuseInput(String name, String path, String realPath, @Nullable Entry existing) throws IOException {
        for (Listing input : inputs) {
            for (String folder : input.folders()) {
                if (Entry.isWithin(comparable(realPath), realPathOf(folder))) {
                    throw new UsageException(
                            name + " lies inside the input " + input.path() + ". Choose another place for it");
                }
            }
            for (int index = 0; existing != null && index < input.files().size(); index++) {
                InputFile file = input.files().get(index).file();
                String stored = file.path().equals(InputFile.STANDARD_INPUT) ? "/dev/stdin" : file.path();
                if (overlaps(path, realPath, stored)) {
                    throw new UsageException(
                            name + " would overwrite the input " + file.name() + ". Choose another place for it");
                }
            }
        }
    }

    private boolean overlaps(String path, String realPath, String input) throws IOException {
        Storage storage = storages.of(input);
        Entry entry = storage.stat(input);
        if (entry == null || entry.type() != Entry.Type.FILE) {
            return false;
        }
        return (storages.isLocal(path) && storages.isLocal(input) && storage.isSameFile(path, input))
                || (!Storages.isDescriptor(input) && Entry.isWithin(realPathOf(input), comparable(realPath)));
    }

    private String realPathOf(String path) throws IOException {
        return comparable(storages.of(path).realPath(path));
    }

    /** A local file is the same file with or without its scheme. */
    private static String comparable(String realPath) {
        return realPath.startsWith("file:") ? realPath.replaceFirst("^file:/+", "/") : realPath;
    }

    private void refuseOtherOutput(String path, String realPath) {
        String own = comparable(realPath);
        for (Map.Entry<String, String> other : takenRealPaths.entrySet()) {
            if (Entry.isWithin(own, other.getKey()) || Entry.isWithin(other.getKey(), own)) {
                throw new UsageException(
                        "the outputs " + other.getValue() + " and " + path + " would overwrite each other");
            }
        }
        takenRealPaths.put(own, path);
    }

    private static void refuseReplacing(String folder, boolean overwrite, Storage storage) throws IOException {
        for (Entry child : storage.list(folder)) {
            String name = Entry.nameOf(child.path());
            boolean isOutput = name.matches("\\.?(part-([mr]-)?\\d{5,}[-.\\w]*|_SUCCESS(\\.crc)?)");
            if (child.type() != Entry.Type.FILE || !isOutput) {
                throw new UsageException(folder + " holds " + Words.quoted(name)
                        + ", which is not a part file, so not even --overwrite replaces it. Choose another folder");
            }
        }
        if (!overwrite) {
            throw new UsageException(folder + " exists. Add --overwrite to replace it");
        }
    }
}
