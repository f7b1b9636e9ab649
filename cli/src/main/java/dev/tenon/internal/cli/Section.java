package dev.tenon.internal.cli;

import java.util.ArrayList;
import java.util.List;

/** The options under one heading of a command's help. */
record Section(String title, List<Option> options) {
    static Section of(String title, Option... options) {
        return new Section(title, List.of(options));
    }

    /** A whole group, so that an option which is added to it reaches every command that has it. */
    static Section of(Option.Group group) {
        List<Option> options = new ArrayList<>();
        for (Option option : Option.values()) {
            if (option.group == group) {
                options.add(option);
            }
        }
        return new Section(group.title, options);
    }

    Section without(Option... others) {
        List<Option> rest = new ArrayList<>(options);
        rest.removeAll(List.of(others));
        return new Section(title, rest);
    }
}
