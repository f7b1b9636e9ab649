package dev.tenon.internal.format.io;

import dev.tenon.DataException;
import dev.tenon.internal.flow.Control;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Makes a run's outputs appear: all of them, or none. */
public final class Publication {

    private Publication() {}

    /** Publishes them in order. If one fails, those before it are taken back. */
    public static void publish(List<StagedOutput> outputs, Control control) {
        List<StagedOutput> staged = new ArrayList<>();
        for (StagedOutput output : outputs) {
            if (output.destination().isStaged()) {
                staged.add(output);
            }
        }
        for (StagedOutput output : staged) {
            try {
                output.commit().prepare();
            } catch (IOException e) {
                throw IoErrors.writing(output.destination().name(), e);
            }
        }
        control.atomically(() -> {
            for (int index = 0; index < staged.size(); index++) {
                try {
                    staged.get(index).commit().publish(/* isLast= */ index == staged.size() - 1);
                } catch (IOException e) {
                    String left = takeBack(staged.subList(0, index + 1));
                    throw new DataException(
                            staged.get(index).destination().name(),
                            0,
                            "cannot be written: " + IoErrors.reasonOf(e) + left,
                            e);
                }
            }
            for (StagedOutput output : staged) {
                output.commit().deleteOlder();
            }
        });
    }

    /** Returns a sentence for each that could not be taken back. */
    private static String takeBack(List<StagedOutput> outputs) {
        StringBuilder left = new StringBuilder();
        for (int index = outputs.size() - 1; index >= 0; index--) {
            StagedOutput output = outputs.get(index);
            try {
                output.commit().takeBack();
            } catch (IOException e) {
                left.append(". ").append(output.commit().describeLeftovers());
            }
        }
        return left.toString();
    }
}
