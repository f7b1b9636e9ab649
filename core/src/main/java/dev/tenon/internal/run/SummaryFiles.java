package dev.tenon.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.JoinResult;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.planning.request.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The files that are made from a run's result. They are written however it ends, so an older one never looks current. */
final class SummaryFiles {
    private final List<Request.SummaryFile> files;
    private final List<Destination> destinations;
    private final Storages storages;
    private final Control control;
    private final List<StagedOutput> outputs = new ArrayList<>();

    SummaryFiles(List<Request.SummaryFile> files, List<Destination> destinations, Storages storages, Control control) {
        this.files = files;
        this.destinations = destinations;
        this.storages = storages;
        this.control = control;
    }

    /** Fails if one of them cannot be written. */
    void stage() {
        outputs.clear();
        for (Destination destination : destinations) {
            outputs.add(StagedOutput.begin(destination, storages, control));
        }
    }

    /** Publishes them only once {@code publishOutputs} has, as they may say that it did. */
    void publishAfter(Runnable publishOutputs, JoinResult result) {
        write(result, /* staged= */ true);
        control.atomically(() -> {
            publishOutputs.run();
            for (StagedOutput output : outputs) {
                output.publish();
            }
        });
        // A stream cannot take its text back.
        write(result, /* staged= */ false);
    }

    /** Whatever goes wrong here, {@code failure} stays the one that the caller sees. */
    void publishAfterFailure(Throwable failure, JoinResult result) {
        try {
            stage();
            publishAfter(() -> {}, result);
        } catch (RuntimeException e) {
            if (!e.equals(failure)) {
                failure.addSuppressed(e);
            }
        }
    }

    private void write(JoinResult result, boolean staged) {
        for (int index = 0; index < outputs.size(); index++) {
            Destination destination = destinations.get(index);
            if (destination.isStaged() == staged) {
                String text = files.get(index).content().apply(result);
                try (OutputStream stream = outputs.get(index).open("")) {
                    stream.write(text.getBytes(UTF_8));
                } catch (IOException e) {
                    throw IoErrors.writing(destination.name(), e);
                }
            }
        }
    }
}
