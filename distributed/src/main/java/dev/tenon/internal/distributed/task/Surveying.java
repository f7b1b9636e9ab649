package dev.tenon.internal.distributed.task;

import dev.tenon.internal.format.Survey;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.Serializable;
import java.util.List;

/** A job whose mappers run the errands of surveys, before there is a plan. */
public record Surveying(String folder, long libraryBytes) implements Program {
    /** An errand, with its file as tasks call it. */
    public record Errand(InputFile file, Survey.Errand reading) implements Serializable {}

    @Override
    public int reducers() {
        return 0;
    }

    @Override
    public List<String> sharedFiles() {
        return List.of();
    }

    @Override
    public TaskResult map(Attempt attempt, TaskInput input, Mapping.Emitter emitter) {
        Inputs inputs =
                new Inputs(attempt.host().storages(), attempt.host().tempFolder(), libraryBytes, attempt.control());
        TaskResult result = new TaskResult(0);
        input.errands().forEach(errand -> result.findings.add(errand.reading().run(errand.file(), inputs)));
        return result;
    }

    @Override
    public TaskResult reduce(Attempt attempt, ShuffledBlocks blocks) {
        throw new IllegalStateException("a survey has no shuffle");
    }
}
