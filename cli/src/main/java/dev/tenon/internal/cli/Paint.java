package dev.tenon.internal.cli;

/** Colours text for a terminal that wants it, and else leaves it alone. */
record Paint(boolean enabled) {
    Paint(Console console) {
        this(console.hasColour());
    }

    String bold(String text) {
        return with("1", text);
    }

    String faint(String text) {
        return with("2", text);
    }

    String red(String text) {
        return with("1;31", text);
    }

    String green(String text) {
        return with("32", text);
    }

    String yellow(String text) {
        return with("33", text);
    }

    private String with(String code, String text) {
        return enabled ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
