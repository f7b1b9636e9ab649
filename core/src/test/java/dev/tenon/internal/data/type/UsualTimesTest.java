package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;

class UsualTimesTest {
    @Test
    void readsEveryDayAsTheJdkDoes() {
        for (LocalDate day = LocalDate.of(1000, 1, 1);
                day.getYear() <= 9999;
                day = day.plusDays(day.getYear() / 500 == 4 ? 1 : 97)) {
            boolean isLeapDay = day.getMonthValue() == 2 && day.getDayOfMonth() == 29;
            assertThat(UsualTimes.epochDay(day.toString().getBytes(UTF_8), 0))
                    .isEqualTo(isLeapDay ? UsualTimes.OTHER : day.toEpochDay());
        }
    }

    @Test
    void takesADamagedTimestampOnlyWhereTheJdkDoes() {
        for (int place = 0; place < UsualTimes.TIMESTAMP_BYTES; place++) {
            for (int damage = 0; damage < 256; damage++) {
                byte[] text = "2023-10-31T23:59:07".getBytes(UTF_8);
                text[place] = (byte) damage;
                long day = UsualTimes.epochDay(text, 0);
                long second = UsualTimes.secondOfDay(text, 0);
                if (day != UsualTimes.OTHER && second != UsualTimes.OTHER) {
                    assertThat(LocalDate.ofEpochDay(day).atStartOfDay().plusSeconds(second))
                            .isEqualTo(LocalDateTime.parse(new String(text, UTF_8).replace(' ', 'T')));
                } else {
                    assertThat(text).isNotEqualTo("2023-10-31T23:59:07".getBytes(UTF_8));
                }
            }
        }
    }
}
