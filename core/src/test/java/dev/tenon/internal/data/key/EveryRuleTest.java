package dev.tenon.internal.data.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Match;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EveryRuleTest {
    @ParameterizedTest
    @EnumSource(value = Match.class, names = "TEXT", mode = EnumSource.Mode.EXCLUDE)
    void hasAnEncoderOtherThanThatOfText(Match rule) {
        assertThat(new KeyRule(rule).newEncoder()).isNotExactlyInstanceOf(TextKeyEncoder.class);
    }
}
