package dev.tenon.internal.cli;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.Output;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.io.PartPath;
import java.util.ArrayList;
import java.util.List;

/** Makes outputs of the writing options. */
final class OutputArguments {
    private static final List<Option> MAIN_ONLY =
            List.of(Option.TO, Option.OUT_DELIMITER, Option.OUT_QUOTE, Option.OUT_ESCAPE, Option.COMPRESS);
    private static final List<Option> FOR_TEXT = List.of(Option.OUT_NULL, Option.OUT_ENCODING);

    private final ParsedArguments parsed;

    OutputArguments(ParsedArguments parsed) {
        this.parsed = parsed;
    }

    Output main(Output standardOutput) {
        String path = parsed.last(Option.OUTPUT);
        Output output = path == null || path.equals("-") ? standardOutput : Output.of(path);
        return with(with(common(output), MAIN_ONLY), FOR_TEXT);
    }

    /** It takes its format from its own name; if that names none, it is written as the main output is. */
    Output side(String path) {
        Output output = common(Output.of(path));
        Format format = PartPath.ofSheet(path) != null ? Format.XLSX : FileNames.formatOf(path);
        if (format == null) {
            output = with(output, MAIN_ONLY);
        }
        return format == null || FileTypes.of(format).isText() ? with(output, FOR_TEXT) : output;
    }

    /** Of every kind of output. */
    List<String> paths() {
        List<String> paths = new ArrayList<>();
        for (Option option : List.of(Option.OUTPUT, Option.REVIEW, Option.REJECTS, Option.STATS, Option.REPORT)) {
            paths.addAll(parsed.all(option));
        }
        for (String text : parsed.all(Option.UNMATCHED)) {
            paths.add(new OptionValue(Option.UNMATCHED, text).pair().value());
        }
        return paths;
    }

    private Output common(Output output) {
        return with(parsed.has(Option.OVERWRITE) ? output.overwrite() : output, List.of(Option.OUT_HEADER));
    }

    private Output with(Output output, List<Option> options) {
        Output changed = output;
        for (Option option : options) {
            String text = parsed.last(option);
            changed = text == null ? changed : with(changed, new OptionValue(option, text));
        }
        return changed;
    }

    private static Output with(Output output, OptionValue value) {
        String text = value.text();
        return switch (value.option()) {
            case TO -> output.format(value.choice(Format.class));
            case OUT_DELIMITER -> output.delimiter(value.delimiter());
            case OUT_QUOTE -> text.equals("none") ? output.noQuote() : output.quote(value.character());
            case OUT_ESCAPE -> output.escape(value.character());
            case OUT_NULL -> output.nullText(text);
            case OUT_HEADER -> output.header(value.isYes());
            case OUT_ENCODING ->
                text.equalsIgnoreCase("utf-8-bom") ? output.byteOrderMark() : output.encoding(value.charset());
            case COMPRESS -> {
                Compression byExtension = FileNames.compressionOf("." + text);
                yield output.compression(
                        byExtension != Compression.NONE ? byExtension : value.choice(Compression.class));
            }
            default -> throw new IllegalArgumentException(value.option() + " is not a writing option");
        };
    }
}
