package dev.tenon.internal.format.survey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeSurveyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 -1 9223372036854775807 -9223372036854775808  | INT     | 0  | 0
            1 9223372036854775808                          | DECIMAL | 38 | 0
            2.50 100 0.0                                   | DECIMAL | 18 | 2
            0.1234567890123456789 12                       | DECIMAL | 38 | 19
            9007199254740993 0.5                           | DECIMAL | 18 | 1
            9007199254740993 1e2                           | DECIMAL | 18 | 0
            -123456789012345 12345678 -1234567             | INT     | 0  | 0
            -1234567.12345 12345678.123456                 | DECIMAL | 18 | 6
            -12345678901234 0.0001                         | DECIMAL | 18 | 4
            12345678901234 -0.00001                        | DECIMAL | 38 | 5
            123456789 1.1234567890                         | DECIMAL | 38 | 10
            -0.5 0.123456789012345678 12345678e1           | DECIMAL | 38 | 18
            1e2 2.5                                        | DOUBLE  | 0  | 0
            0.30000000000000004 1                          | DOUBLE  | 0  | 0
            1 NaN -Infinity                                | DOUBLE  | 0  | 0
            1.2345678901234568E-300                        | DOUBLE  | 0  | 0
            9007199254740993 NaN                           | MIXED   | 0  | 0
            1e400                                          | MIXED   | 0  | 0
            1e-99999999999999999999                        | MIXED   | 0  | 0
            123456789012345678901234567890123456789        | MIXED   | 0  | 0
            """)
    void choosesATypeThatLosesNoDigit(String numbers, DataType.Base base, int precision, int scale) {
        TypeSurvey together = new TypeSurvey();
        TypeSurvey merged = new TypeSurvey();
        for (String number : numbers.split(" ", -1)) {
            TypeSurvey alone = new TypeSurvey();
            alone.add(Value.of(Kind.NUMBER, number));
            merged.addAll(alone);
            together.add(Value.of(Kind.NUMBER, number));
        }
        assertThat(together.type(false))
                .isEqualTo(merged.type(false))
                .extracting(DataType::base, DataType::precision, DataType::scale)
                .containsExactly(base, precision, scale);
    }

    @ParameterizedTest
    @CsvSource({
        "null 3, INT",
        "1e2 null, DOUBLE",
        "null null, TEXT",
        "1 1e2, DOUBLE",
        "1 2.50, DECIMAL",
        "1 2.50 0.30000000000000004, DOUBLE",
        "9007199254740993 1 1e300, MIXED"
    })
    void aTableHasOneTypeHoweverItsRowsAreSharedAmongFiles(String values, DataType.Base base) {
        TypeSurvey oneFile = new TypeSurvey();
        List<DataType> ofEachFile = new ArrayList<>();
        for (String text : values.split(" ", -1)) {
            Value value = text.equals("null") ? new Value() : Value.of(Kind.NUMBER, text);
            TypeSurvey alone = new TypeSurvey();
            alone.add(value);
            ofEachFile.add(alone.type(false));
            oneFile.add(value);
        }
        assertThat(ofEachFile.stream().reduce(DataType::union).orElseThrow().base())
                .isEqualTo(oneFile.type(false).base())
                .isEqualTo(base);
    }
}
