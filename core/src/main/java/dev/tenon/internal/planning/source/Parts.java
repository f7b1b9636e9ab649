package dev.tenon.internal.planning.source;

import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.io.Archives;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.PartPath;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what {@code PATH#PART} names. */
public final class Parts {
    private static final List<String> ZIP_STARTS = List.of("504b0304", "504b0506");

    private Parts() {}

    /**
     * A file, which may be a member of a zip file.
     *
     * @param part the worksheet or JSON member that is still to be found in it
     */
    record Found(InputFile file, @Nullable String part) {
        /** The file under the name that tells its parts apart. */
        InputFile named(InputFile readable) {
            return part == null ? readable : readable.named(file.name() + PartPath.MARK + part);
        }
    }

    /** Lists a table's files. A path that exists, or a glob that matches, is taken as it stands. */
    public static Listing list(String path, Storages storages) {
        try {
            return Lister.list(path, storages);
        } catch (UsageException asItStands) {
            UsageException failure = asItStands;
            for (PartPath reading : isAbsent(path, storages) ? PartPath.readingsOf(path) : List.<PartPath>of()) {
                try {
                    return Lister.list(reading.file(), storages).withPart(reading.part());
                } catch (UsageException e) {
                    failure = reading.isNamedForParts() ? e : failure;
                }
            }
            throw failure;
        }
    }

    private static boolean isAbsent(String path, Storages storages) {
        try {
            return path.indexOf(PartPath.MARK) > 0 && storages.of(path).stat(path) == null;
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }

    /** Goes into the file if it is a zip file, and not a workbook. */
    static Found find(InputFile listed, @Nullable String part, ReadOptions options, Inputs inputs) throws IOException {
        // Another table may be another part of the same pipe.
        InputFile file = part == null ? listed : inputs.rereadable(listed);
        if (!mayBeArchive(file, part, options) || !startsAsZip(file, inputs)) {
            return new Found(file, part);
        }
        InputFile archive = inputs.seekable(file);
        List<Archives.Member> members = Archives.load().list(archive, inputs);
        for (Archives.Member member : members) {
            if (member.name().equals("[Content_Types].xml")) {
                return new Found(archive, part);
            }
        }
        return part == null
                ? new Found(archive.inside(onlyOf(members, archive)), null)
                : choose(members, archive, part);
    }

    private static boolean mayBeArchive(InputFile file, @Nullable String part, ReadOptions options) {
        boolean isWorkbook = options.format == Format.XLSX || FileNames.formatOf(file.name()) == Format.XLSX;
        return PartPath.isZip(file.name()) || (!isWorkbook && (part != null || file.isPipe()));
    }

    private static boolean startsAsZip(InputFile file, Inputs inputs) throws IOException {
        try (InputStream start = inputs.peek(file)) {
            return ZIP_STARTS.contains(HexFormat.of().formatHex(start.readNBytes(4)));
        }
    }

    private static Archives.Member onlyOf(List<Archives.Member> members, InputFile archive) {
        List<Archives.Member> visible = visible(members);
        if (visible.size() == 1) {
            return visible.get(0);
        }
        if (visible.isEmpty()) {
            throw new UsageException(archive.name() + " holds no files");
        }
        String example = archive.name() + PartPath.MARK + visible.get(0).name();
        throw new UsageException(archive.name() + " holds " + Words.count(visible.size(), "file") + ". Name one, as in "
                + Words.printable(Words.shellWord(example)) + ". They are " + Words.list(namesOf(visible)));
    }

    /** The member may have a part of its own, as in {@code feed.zip#pack.xlsx#Orders}. */
    private static Found choose(List<Archives.Member> members, InputFile archive, String part) {
        Archives.Member whole = named(part, members, archive);
        if (whole != null) {
            return new Found(archive.inside(whole), null);
        }
        for (PartPath reading : PartPath.readingsOf(part)) {
            Archives.Member outer = named(reading.file(), members, archive);
            if (outer != null) {
                return new Found(archive.inside(outer), reading.part());
            }
        }
        List<String> names = namesOf(visible(members));
        throw new UsageException(archive.name() + " has no file called " + Words.quoted(part) + "."
                + Suggestions.didYouMean(part, names) + " It holds " + (names.isEmpty() ? "none" : Words.list(names)));
    }

    /** By its whole name or, as many archives keep everything in one folder, by the last of it. */
    private static Archives.@Nullable Member named(String name, List<Archives.Member> members, InputFile archive) {
        List<String> names = namesOf(members);
        List<Integer> found = Names.find(name, names);
        if (found.isEmpty()) {
            names.replaceAll(Entry::nameOf);
            found = Names.find(name, names);
        }
        if (found.size() > 1) {
            throw new UsageException(archive.name() + " has several files that " + Words.quoted(name) + " could mean: "
                    + Words.list(namesOf(found.stream().map(members::get).toList())));
        }
        return found.isEmpty() ? null : members.get(found.get(0));
    }

    /** Without what a Mac adds to each archive that it makes. */
    private static List<Archives.Member> visible(List<Archives.Member> members) {
        List<Archives.Member> visible = new ArrayList<>(members);
        visible.removeIf(member -> member.name().startsWith("__MACOSX/")
                || Entry.nameOf(member.name()).equals(".DS_Store"));
        return visible;
    }

    private static List<String> namesOf(List<Archives.Member> members) {
        List<String> names = new ArrayList<>();
        members.forEach(member -> names.add(member.name()));
        return names;
    }

    /** Refuses a part of a file whose format has none. */
    static void requireParts(Found found, @Nullable Format format, ReadOptions options) {
        if (found.part == null || format == Format.XLSX || format == Format.JSON || format == Format.JSONL) {
            return;
        }
        throw new UsageException(found.named(found.file).name() + ": no such file or folder, and " + found.file.name()
                + " has no parts, as a workbook, a zip file or JSON has"
                + (format == null ? ". If it is JSON, add " + options.advice.option("--from", "json") : ""));
    }
}
