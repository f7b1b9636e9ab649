package dev.tenon.internal.data.order;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of values whose order by code point is wrong, and that only an option can read. */
public enum OtherSpelling {
    DATE("a date or a time"),
    /** With grouped digits, or the other decimal mark. */
    NUMBER("a number"),
    AMOUNT("an amount"),
    ADDRESS("an IP address");

    static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    static final String WEEKDAYS = "mon|tue|wed|thu|fri|sat|sun";

    /** The much used codes that are not also words or makes, as ALL, TOP, PHP and AMD are. */
    static final String CURRENCIES =
            "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|AED|ILS";

    private final String noun;

    OtherSpelling(String noun) {
        this.noun = noun;
    }

    String noun() {
        return noun;
    }

    Matcher newMatcher() {
        return Pattern.compile(this == DATE ? dates() : this == NUMBER ? numbers() : amounts())
                .matcher("");
    }

    private static String dates() {
        String day = "(?:0?[1-9]|[12]\\d|3[01])";
        String month = "(?:0?[1-9]|1[0-2])";
        String year = "(?:1[6-9]\\d\\d|2[01]\\d\\d|9999)";
        String name = "(?:" + MONTHS + "|january|february|march|april|june|july|august|sept|september|october|november"
                + "|december)\\.?";
        String dayAndMonth = "(?:" + day + "[-./]" + month + "|" + month + "[-./]" + day + ")";
        String ordinal = day + "(?:st|nd|rd|th|\\.)?";
        String anyYear = "(?:" + year + "|\\d\\d)";
        String clock = "\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?";
        String zone = "(?: ?(?:[-+]\\d\\d?:?(?:\\d\\d)?|[a-z]{1,5}(?:[-+][\\d:]+)?|\\[?[a-z]+/[\\w/]+\\]?)){0,3}";
        String date = String.join(
                "|",
                dayAndMonth + "[-./]" + year,
                "(?=\\d+/\\d+/)" + dayAndMonth + "/\\d\\d",
                // Only a padding zero tells these from a version, such as 10.11.12.
                "(?=0\\d[-.]\\d\\d[-.]|\\d\\d[-.]0\\d[-.])" + dayAndMonth + "[-.]\\d\\d",
                year + "[-./]" + month + "[-./]" + day,
                "0000-00-00",
                ordinal + "[-/ ]?" + name + ",?[-/ ]?" + anyYear,
                name + "[-/ ]" + ordinal + ",?[-/ ]" + anyYear,
                name + " {1,2}" + day + " " + clock + zone + " " + year,
                year + "[-/ ]" + name + "[-/ ]" + day,
                name + "[-/ ]" + year,
                month + "/" + year);
        return "(?i)(?:(?:" + WEEKDAYS + ")[a-z]{0,6},? )?(?:" + date + ")(?:(?:[ t:]|, )" + clock + zone + ")?|"
                + clock + " ?[ap]m";
    }

    /** Groups with only spaces between them are taken for a telephone number, unless the first is short. */
    private static String numbers() {
        return "[-+]?(?:[1-9]\\d{0,2}(?:(?:,\\d{3})+(?:\\.\\d+)?|(?:\\.\\d{3})+(?:,\\d+)?|(?: \\d{3})+[.,]\\d+)"
                + "|\\d+[.,]\\d+)|-?[1-9]\\d?(?: \\d{3}){1,2}";
    }

    private static String amounts() {
        String digits = "(?:\\d{1,3}(?:[.,' ]\\d{2,3})+|\\d*)(?:[.,]\\d+)?(?<=\\d)";
        String currency = "(?:[A-Z]{0,2}[\\p{Sc}&&[^¢]]|" + CURRENCIES + ")";
        return String.join(
                "|",
                "[-+−(]?" + currency + " ?[-−(]?" + digits + "[-)]?",
                "[-+−(]?" + digits + "[-)]? ?(?:" + currency + "|kr\\.?|zł|Kč)\\)?",
                "\\((?=.*[.,])" + digits + "\\)",
                "(?=.*[.,])" + digits + "-",
                "−" + digits,
                "-?[1-9]\\d{0,2}(?:'\\d{3})+(?:\\.\\d+)?",
                "-?[1-9]\\d?(?:,\\d\\d)+,\\d{3}(?:\\.\\d+)?");
    }
}
