package dev.tenon.internal.distributed.driver;

import dev.tenon.DataException;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileVersion;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts the inputs where tasks can read them, any number of times. */
final class Staging {
    private final Inputs inputs;
    private final Cluster cluster;
    private final Map<String, InputFile> copies = new HashMap<>();

    private Staging(Inputs inputs, Cluster cluster) {
        this.inputs = inputs;
        this.cluster = cluster;
    }

    /** The same plan with no pipes, and with no paths that mean something else to a task. */
    static Plan of(Plan plan, Inputs inputs, Cluster cluster) {
        Staging staging = new Staging(inputs, cluster);
        return withFiles(
                plan,
                files -> files.stream()
                        .map(file -> file.withInput(staging.stage(file.input())))
                        .toList());
    }

    static Plan withFiles(Plan plan, UnaryOperator<List<SourceFile>> change) {
        List<Scan> tables = new ArrayList<>();
        for (Scan table : plan.tables()) {
            Source source = table.source();
            Source changed = new Source(
                    source.format(),
                    source.columns(),
                    source.named(),
                    List.copyOf(change.apply(source.files())),
                    List.of());
            tables.add(new Scan(table.name(), changed, table.layout()));
        }
        return plan.withTables(List.copyOf(tables));
    }

    /** The file as tasks call it, or null if they cannot reach it. */
    static @Nullable InputFile forTasks(InputFile file, Inputs inputs, Cluster cluster) {
        try {
            String reachable = file.isPipe() ? null : cluster.pathForTasks(file.path());
            if (reachable == null) {
                return null;
            }
            // In an object store, tasks too hold their reads to the version that was listed.
            boolean isObject = inputs.storages().of(file.path()).uploads(file.path()) != null;
            FileVersion version = isObject ? file.version() : FileVersion.UNKNOWN;
            return new InputFile(file.name(), reachable, file.sizeBytes(), file.compression(), version, file.member());
        } catch (IOException e) {
            throw IoErrors.reading(file.name(), e);
        }
    }

    private InputFile stage(InputFile file) {
        InputFile reachable = forTasks(file, inputs, cluster);
        if (reachable != null) {
            return reachable;
        }
        // Several tables may be parts of one file.
        InputFile copy = copies.computeIfAbsent(file.path(), path -> copy(file));
        return file.at(copy.path(), copy.sizeBytes());
    }

    private InputFile copy(InputFile file) {
        String path = Entry.child(cluster.folder(), "input-" + copies.size());
        inputs.control().beginPhase("copying " + file.name(), file.sizeBytes());
        try (InputStream stored = inputs.openStored(file);
                OutputStream target = inputs.control().withCleanUp(() -> create(path), IoErrors::closeQuietly)) {
            byte[] buffer = new byte[256 << 10];
            long sizeBytes = 0;
            for (int count = stored.read(buffer); count >= 0; count = stored.read(buffer)) {
                inputs.control().check();
                target.write(buffer, 0, count);
                inputs.control().advance(count);
                sizeBytes += count;
            }
            return file.at(path, sizeBytes);
        } catch (IOException e) {
            throw new DataException(
                    file.name(), 0, "cannot be copied to " + cluster.folder() + ": " + IoErrors.reasonOf(e), e);
        }
    }

    private OutputStream create(String path) {
        try {
            return inputs.storages().of(path).create(path, null);
        } catch (IOException e) {
            throw IoErrors.writing(path, e);
        }
    }
}
