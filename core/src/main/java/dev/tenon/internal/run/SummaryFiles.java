package dev.tenon.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.JoinResult;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Publication;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.planning.request.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The files that are made from a run's result. They are written for a failed join too, so an older one never looks current. */
final class SummaryFiles {
    private final List<Request.SummaryFile> files;
    private final List<Destination> destinations;
    private final Inputs inputs;
    private final List<StagedOutput> outputs = new ArrayList<>();

    /** A publication that fails leaves every older file as it was, these too. */
    private boolean keepsOlderFiles;

    SummaryFiles(List<Request.SummaryFile> files, List<Destination> destinations, Inputs inputs) {
        this.files = files;
        this.destinations = destinations;
        this.inputs = inputs;
    }

    /** Fails if one of them cannot be written. */
    void stage() {
        outputs.clear();

        for (Destination destination : destinations) {
            outputs.add(StagedOutput.begin(destination, inputs));
        }
    }

    /** Publishes the files after {@code tables}, as they say that those are there. If one fails, none appears. */
    void publishWith(List<StagedOutput> tables, JoinResult result) {
        write(result, /* staged= */ true);
        List<StagedOutput> all = new ArrayList<>(tables);
        all.addAll(outputs);
        keepsOlderFiles = true;
        Publication.publish(all, inputs.control());
    }

    /** Comes last, since a stream cannot take its text back. */
    void writeStreams(JoinResult result) {
        write(result, /* staged= */ false);
    }

    /** Whatever goes wrong here, {@code failure} stays the one that the caller sees. */
    void publishAfterFailure(Throwable failure, JoinResult result) {
        for (int index = 0; index < destinations.size(); index++) {
            Destination destination = destinations.get(index);
            try {
                if (!keepsOlderFiles || !destination.isStaged() || !exists(destination.name())) {
                    StagedOutput output = StagedOutput.begin(destination, inputs);
                    write(files.get(index), output, result);
                    Publication.publish(List.of(output), inputs.control());
                }
            } catch (IOException | RuntimeException e) {
                if (!e.equals(failure)) {
                    failure.addSuppressed(e);
                }
            }
        }
    }

    private boolean exists(String path) throws IOException {
        return inputs.storages().of(path).stat(path) != null;
    }

    private void write(JoinResult result, boolean staged) {
        for (int index = 0; index < outputs.size(); index++) {
            if (destinations.get(index).isStaged() == staged) {
                write(files.get(index), outputs.get(index), result);
            }
        }
    }

    private static void write(Request.SummaryFile file, StagedOutput output, JoinResult result) {
        String text = file.content().apply(result);
        try (OutputStream stream = output.open("")) {
            stream.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw IoErrors.writing(output.destination().name(), e);
        }
    }
}
