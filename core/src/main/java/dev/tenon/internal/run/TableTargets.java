package dev.tenon.internal.run;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.BookProvider;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.PartPath;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.planning.planner.Target;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds where a request's tables go. Those whose paths name sheets of one workbook share its file. */
final class TableTargets {
    private static final int MOST_NAME_CHARACTERS = 31;

    private final Destinations destinations;
    private final Inputs inputs;
    private final List<WriteOptions> outputs = new ArrayList<>();

    /** For each output, the sheet that its path names. */
    private final List<@Nullable String> sheets = new ArrayList<>();

    private TableTargets(Destinations destinations, Inputs inputs) {
        this.destinations = destinations;
        this.inputs = inputs;
    }

    /** In the same order. Their options have the paths of their files, without sheets. */
    static List<Target> of(List<WriteOptions> outputs, Destinations destinations, Inputs inputs) {
        TableTargets all = new TableTargets(destinations, inputs);
        for (WriteOptions output : outputs) {
            all.add(output);
        }
        List<Target> targets = new ArrayList<>();
        for (int index = 0; index < outputs.size(); index++) {
            targets.add(new Target(all.outputs.get(index), all.destinationOf(index, targets), /* isRows= */ false));
        }
        return targets;
    }

    private void add(WriteOptions given) {
        String path = given.path;
        PartPath sheet = path == null ? null : PartPath.ofSheet(path);
        if (path == null || sheet == null || stat(path) != null) {
            outputs.add(given);
            sheets.add(null);
            return;
        }
        String name = sheet.part();
        if (name.length() > MOST_NAME_CHARACTERS
                || name.matches("(?is)'.*|.*'|history|.*[\\\\?*:\\[\\]\\p{Cc}\\uFFFE\\uFFFF].*")) {
            throw new UsageException(
                    Words.quoted(name) + " cannot be the name of a sheet. Excel wants at most " + MOST_NAME_CHARACTERS
                            + " characters, none of \\ / ? * : [ ], no ' at either end, and not History");
        }
        WriteOptions file = given.copy();
        file.path = sheet.file();
        outputs.add(file);
        sheets.add(name);
    }

    private Destination destinationOf(int index, List<Target> earlier) {
        List<Integer> sharers = sharersOf(index);
        if (sharers.isEmpty()) {
            return destinations.ofTable(outputs.get(index));
        }
        List<String> names = namesOf(sharers);
        int first = sharers.get(0);
        Destination book = first < index ? earlier.get(first).destination() : destinations.ofTable(outputs.get(index));
        if (book.type() == Destination.Type.FOLDER) {
            throw new UsageException(book.name() + " is a folder, so it has no sheets");
        }
        Format format = outputs.get(index).format;
        if (format != null && format != Format.XLSX) {
            throw new UsageException(book.name() + " has sheets, so it cannot be written --to " + Words.option(format));
        }
        if (index == first
                && !outputs.get(index).overwrite
                && sharers.stream().allMatch(each -> sheets.get(each) != null)) {
            refuseToDropSheets(book.name(), names);
        }
        return book.onSheet(new Destination.Sheet(sharers.indexOf(index), names));
    }

    /** The outputs with this one's file, or none if none of them names a sheet. */
    private List<Integer> sharersOf(int index) {
        String path = outputs.get(index).path;
        List<Integer> sharers = new ArrayList<>();
        boolean anyNamesSheet = false;
        if (path != null && FileNames.formatOf(path) == Format.XLSX) {
            for (int other = 0; other < outputs.size(); other++) {
                String otherPath = outputs.get(other).path;
                if (otherPath != null
                        && FileNames.formatOf(otherPath) == Format.XLSX
                        && realPathOf(otherPath).equals(realPathOf(path))) {
                    sharers.add(other);
                    anyNamesSheet |= sheets.get(other) != null;
                }
            }
        }
        return anyNamesSheet ? sharers : List.of();
    }

    private List<String> namesOf(List<Integer> sharers) {
        List<String> names = new ArrayList<>();
        for (int output : sharers) {
            String name = Objects.requireNonNullElse(sheets.get(output), Destination.Sheet.DEFAULT_NAME);
            if (names.stream().anyMatch(name::equalsIgnoreCase)) {
                throw new UsageException("two outputs would overwrite each other on the sheet " + Words.quoted(name)
                        + " of " + outputs.get(output).path + ". Give each its own, after a #");
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    /** Whoever names only sheets may expect the workbook's others to stay. */
    private void refuseToDropSheets(String path, List<String> written) {
        Entry entry = stat(path);
        if (entry == null || entry.sizeBytes() <= 0) {
            return;
        }
        String remedy = ". Choose another file, or add --overwrite to replace all of it";
        try {
            InputFile file = new InputFile(path, path, entry.sizeBytes(), Compression.NONE);
            List<String> others = new ArrayList<>(BookProvider.load().sheetsOf(file, inputs));
            others.removeIf(name -> written.stream().anyMatch(name::equalsIgnoreCase));
            if (!others.isEmpty()) {
                throw new UsageException(
                        path + " has other sheets, which would be lost: " + Words.list(others) + remedy);
            }
        } catch (IOException e) {
            throw new UsageException(path + " may have other sheets, but " + IoErrors.reasonOf(e) + remedy);
        }
    }

    private @Nullable Entry stat(String path) {
        try {
            return inputs.storages().of(path).stat(path);
        } catch (IOException e) {
            throw IoErrors.writing(path, e);
        } catch (InvalidPathException noSuchFile) {
            return null;
        }
    }

    private String realPathOf(String path) {
        try {
            return InputGuard.comparable(inputs.storages().of(path).realPath(path));
        } catch (IOException | InvalidPathException reportedWhenResolved) {
            return path;
        }
    }
}
