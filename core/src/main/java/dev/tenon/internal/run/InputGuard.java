package dev.tenon.internal.run;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.planning.source.Listing;
import java.io.IOException;
import java.util.List;

/** Refuses an output that is an input, holds one or lies inside one, through links too. */
record InputGuard(Storages storages, List<Listing> inputs) {
    /** @param name what the message calls the output */
    void refuseInput(String name, String path, String realPath, boolean exists) throws IOException {
        for (Listing input : inputs) {
            for (String folder : input.folders()) {
                if (Entry.isWithin(comparable(realPath), realPathOf(folder))) {
                    throw new UsageException(
                            name + " lies inside the input " + input.path() + ". Choose another place for it");
                }
            }
            for (int index = 0; exists && index < input.files().size(); index++) {
                InputFile file = input.files().get(index).file();
                String stored = file.path().equals(InputFile.STANDARD_INPUT) ? "/dev/stdin" : file.path();
                if (!file.isGiven() && overlaps(path, realPath, stored)) {
                    throw new UsageException(
                            name + " would overwrite the input " + file.name() + ". Choose another place for it");
                }
            }
        }
    }

    private boolean overlaps(String path, String realPath, String input) throws IOException {
        Storage storage = storages.of(input);
        if (!storages.isLocal(input)) {
            return Entry.isWithin(realPathOf(input), comparable(realPath));
        }
        Entry entry = storage.stat(input);
        // A terminal may be both standard input and an output.
        if (entry == null || (entry.type() != Entry.Type.FILE && Storages.isDescriptor(input))) {
            return false;
        }
        return (storages.isLocal(path) && storage.isSameFile(path, input))
                || (!Storages.isDescriptor(input) && Entry.isWithin(realPathOf(input), comparable(realPath)));
    }

    private String realPathOf(String path) throws IOException {
        return comparable(storages.of(path).realPath(path));
    }

    /** A local file is the same file with or without its scheme, and an object on S3 through any client. */
    static String comparable(String realPath) {
        if (realPath.startsWith("s3a:")) {
            return "s3" + realPath.substring("s3a".length());
        }
        return realPath.startsWith("file:") ? realPath.replaceFirst("^file:/+", "/") : realPath;
    }
}
