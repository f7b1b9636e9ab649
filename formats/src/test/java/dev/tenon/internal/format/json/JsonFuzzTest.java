package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.Tables;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the short cuts equal to what Jackson alone reads and writes. */
class JsonFuzzTest {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();
    private static final List<String> DAMAGE = List.of(
            "",
            "\"",
            "\\",
            ",",
            ":",
            "{",
            "}",
            "[",
            "]",
            " ",
            "\t",
            "\0",
            "\u001F",
            "0",
            "-",
            "+",
            ".",
            "e",
            "f",
            "é",
            "\\u12",
            "\\x",
            "\\ud83d",
            "\\ude00",
            "null",
            "alse",
            ",NaN",
            ",-Infinity",
            ",+INF",
            ",\"k\":1",
            ",\"new\":NaN");

    @TempDir
    Path folder;

    private final Random random = new Random(13);
    private final RandomJson json = new RandomJson(random);

    @Test
    void damagedLinesAreJudgedAndReadAsJacksonWould() throws IOException {
        List<Map<String, String>> good = new ArrayList<>();
        List<Long> places = new ArrayList<>();
        Set<String> names = new LinkedHashSet<>();
        ByteBuffer text = ByteBuffer.allocate(8 << 20);
        int lines = 12_000;
        for (long place = 1; place <= lines; place++) {
            byte[] line = damaged(json.line());
            text.put(line)
                    .put(json.pick(List.of("\n", "\n", "\r\n", "\r", " \n")).getBytes(UTF_8));
            try {
                Map<String, String> row =
                        parse(UTF_8.newDecoder().decode(ByteBuffer.wrap(line)).toString());
                good.add(row);
                places.add(place);
                names.addAll(row.keySet());
            } catch (IOException e) {
                // It must be missing from the places.
            }
        }
        Path file = folder.resolve("t.jsonl");
        Files.write(file, Arrays.copyOf(text.array(), text.position()));
        Tables.Table table = new Tables().read(file);

        assertThat(table.places()).isEqualTo(places).hasSizeBetween(lines / 2, lines * 9 / 10);
        assertThat(table.bad()).hasSize(lines - places.size());
        assertThat(table.names()).containsAll(names);
        List<String> columns = table.names();
        for (int row = 0; row < good.size(); row++) {
            Map<String, String> members = good.get(row);
            assertThat(table.rows().get(row))
                    .isEqualTo(columns.stream()
                            .map(name -> members.getOrDefault(name, "null:"))
                            .toList());
        }
    }

    private byte[] damaged(String line) {
        int at = line.offsetByCodePoints(0, random.nextInt(line.codePointCount(0, line.length())));
        String rest = line.substring(line.offsetByCodePoints(at, random.nextInt(2)));
        byte[] bytes = (random.nextBoolean() ? line : line.substring(0, at) + json.pick(DAMAGE) + rest).getBytes(UTF_8);
        if (random.nextInt(50) == 0) {
            bytes[random.nextInt(bytes.length)] |= (byte) 0x80;
        }
        return bytes;
    }

    @Test
    void theFastPathTakesEveryUsualSpelling() throws IOException {
        List<String> lines = Stream.generate(json::line).limit(1_000).toList();
        JsonContent content = (JsonContent)
                new Tables().read(Files.write(folder.resolve("t.jsonl"), lines)).content();
        List<String> names =
                content.columns().stream().map(column -> column.name()).toList();
        RegularObjects objects = new RegularObjects(new ObjectFields(content.layout(), names, new BitSet()));
        for (String line : lines) {
            Value text = Value.of(Kind.TEXT, line);
            assertThat(objects.read(text.bytes(), 0)).as(line).isEqualTo(text.length());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jsonl", "json"})
    void aJoinWritesWhatJacksonWould(String extension) throws IOException {
        List<String> lines = Stream.generate(json::line).limit(2_000).toList();
        Path left = extension.equals("json")
                ? Files.writeString(folder.resolve("l.json"), "[" + String.join(",\n", lines) + "]")
                : Files.write(folder.resolve("l.jsonl"), lines);
        Path right = Files.writeString(folder.resolve("r.csv"), "k,note\n1,\"say \"\"hi\"\"\"\n");
        Path out = folder.resolve("out." + extension);
        Join.of(Table.of(left), Table.of(right))
                .on("k")
                .kind(JoinKind.LEFT)
                .to(Output.of(out))
                .run();

        List<String> written = Files.readAllLines(out);
        List<String> objects = extension.equals("json") ? written.subList(1, written.size() - 1) : written;
        Set<String> names = parse(objects.get(0).replaceFirst(",$", "")).keySet();
        assertThat(names).hasSize(10);
        assertThat(objects).hasSameSizeAs(lines);
        for (int row = 0; row < lines.size(); row++) {
            Map<String, String> members = parse(lines.get(row));
            members.put("note", "number:1".equals(members.get("k")) ? "text:say \"hi\"" : "null:");
            String comma = extension.equals("json") && row < lines.size() - 1 ? "," : "";
            assertThat(objects.get(row)).isEqualTo(write(List.copyOf(names), members) + comma);
        }
    }

    /** Few rows match, so that they are deferred and read again. */
    @Test
    void aSelectiveJoinWritesTheRowsThatMatch() throws IOException {
        List<String> lines = Stream.generate(json::line).limit(4_000).toList();
        Path left = Files.write(folder.resolve("l.jsonl"), lines);
        Path right = Files.writeString(folder.resolve("r.csv"), "k\n1\n1\n22\n");
        Path out = folder.resolve("out.jsonl");
        Join.of(Table.of(left), Table.of(right)).on("k").to(Output.of(out)).run();

        List<String> written = Files.readAllLines(out);
        List<String> names = List.copyOf(parse(written.get(0)).keySet());
        List<String> expected = new ArrayList<>();
        for (String line : lines) {
            Map<String, String> members = parse(line);
            int partners = Map.of("number:1", 2, "number:22", 1).getOrDefault(members.get("k"), 0);
            expected.addAll(Collections.nCopies(partners, write(names, members)));
        }
        assertThat(written).isEqualTo(expected).hasSizeGreaterThan(200);
    }

    private static String write(List<String> names, Map<String, String> members) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = JACKSON.createGenerator(text)) {
            generator.writeStartObject();
            for (String name : names) {
                Value value = Tables.valueOf(members.getOrDefault(name, "null:"));
                generator.writeFieldName(name);
                switch (value.kind()) {
                    case Kind.NULL -> generator.writeNull();
                    case Kind.TEXT -> generator.writeString(value.text());
                    default -> generator.writeRawValue(value.text());
                }
            }
        }
        return text.toString();
    }

    /** The values as {@link Tables} spells them. It throws for a bad row. */
    private static Map<String, String> parse(String line) throws IOException {
        Map<String, String> members = new LinkedHashMap<>();
        try (JsonParser parser = JACKSON.createParser(line)) {
            boolean isGood = parser.nextToken() == JsonToken.START_OBJECT;
            while (isGood && parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                String value = spell(parser.nextToken(), parser);
                isGood = members.put(name, value) == null && UTF_8.newEncoder().canEncode(name + ' ' + value);
            }
            if (!isGood || parser.nextToken() != null) {
                throw new IOException("a bad row");
            }
        }
        return members;
    }

    private static String spell(JsonToken token, JsonParser parser) throws IOException {
        if (token.isNumeric()) {
            return "number:" + (isFinite(parser) ? parser.getText() : String.valueOf(parser.getDoubleValue()));
        }
        if (token.isScalarValue()) {
            return token == JsonToken.VALUE_NULL
                    ? "null:"
                    : (token.isBoolean() ? "boolean:" : "text:") + parser.getText();
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = JACKSON.createGenerator(text)) {
            generator.copyCurrentEvent(parser);
            while (!generator.getOutputContext().inRoot()) {
                if (parser.nextToken().isNumeric() && isFinite(parser)) {
                    generator.writeNumber(parser.getText());
                } else if (parser.currentToken().isNumeric()) {
                    generator.writeString(String.valueOf(parser.getDoubleValue()));
                } else {
                    generator.copyCurrentEvent(parser);
                }
            }
        }
        return "nested:" + text;
    }

    private static boolean isFinite(JsonParser parser) throws IOException {
        return parser.getText().chars().noneMatch(letter -> letter == 'N' || letter == 'I');
    }
}
