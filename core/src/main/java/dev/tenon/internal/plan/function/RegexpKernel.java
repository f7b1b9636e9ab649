package dev.tenon.internal.plan.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs regular expressions in linear time. The pattern may be a column, so the latest one is kept compiled. */
final class RegexpKernel implements StrictFunction.Kernel {
    /** RE2's limit on repeats inside repeats. RE2/J has none, and would write out a billion copies. */
    private static final int MAX_REPEATS = 1000;

    private static final byte[] NO_OPTIONS = {};

    private final Regexp function;
    private byte[] pattern = {};
    private byte[] options = NO_OPTIONS;
    private Matcher matcher = Pattern.compile("").matcher("");
    private boolean replacesAll;

    private RegexpKernel(Regexp function) {
        this.function = function;
    }

    static StrictFunction.Kernel of(Regexp function) {
        return new RegexpKernel(function);
    }

    @Override
    public int append(Value[] arguments, Block out) {
        if (!arguments[1].is(pattern) || (arguments.length > 3 && !arguments[3].is(options))) {
            compile(arguments[1].text(), arguments.length > 3 ? arguments[3].text() : "");
        }
        String text = arguments[0].text();
        matcher.reset(text);
        if (function == Regexp.REGEXP_REPLACE) {
            out.append(replace(arguments[0], text, arguments[2].text()));
        } else {
            int group = checkedGroup(arguments.length > 2 ? Count.of(arguments[2]) : 0);
            out.append(matcher.find() ? group(group) : "");
        }
        return Kind.TEXT;
    }

    private void compile(String source, String letters) {
        int flags = 0;
        for (int index = 0; index < letters.length(); index++) {
            flags = switch (letters.charAt(index)) {
                case 'i' -> flags | Pattern.CASE_INSENSITIVE;
                case 'c' -> flags & ~Pattern.CASE_INSENSITIVE;
                case 's' -> flags | Pattern.DOTALL;
                case 'm', 'n', 'p' -> flags & ~Pattern.DOTALL;
                case 'g', 'l' -> flags;
                default ->
                    throw new BadRowException(
                            Words.quoted(letters) + " has an option other than c, g, i, l, m, n, p and s");
            };
        }
        String expression = letters.contains("l") ? Pattern.quote(source) : source;
        try {
            refuseHugeRepeats(expression);
            matcher = Pattern.compile(expression, flags).matcher("");
        } catch (PatternSyntaxException e) {
            throw new BadRowException(
                    Words.quoted(source) + " is not a regular expression of RE2: " + e.getDescription());
        }
        replacesAll = letters.contains("g");
        pattern = source.getBytes(UTF_8);
        options = letters.getBytes(UTF_8);
    }

    private static void refuseHugeRepeats(String expression) {
        Matcher token = Pattern.compile(
                        "\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*}|\\\\.|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*]|\\{(?:\\d+,)?(\\d{1,9}),?}|.",
                        Pattern.DOTALL)
                .matcher(expression);
        Deque<Long> outerGroups = new ArrayDeque<>();
        long mostInGroup = 1;
        long latest = 1;
        while (token.find()) {
            if (token.group(1) != null) {
                latest *= Math.max(1, Long.parseLong(token.group(1)));
            } else if (token.group().equals("(")) {
                outerGroups.push(mostInGroup);
                mostInGroup = 1;
                latest = 1;
            } else if (token.group().equals(")") && !outerGroups.isEmpty()) {
                latest = mostInGroup;
                mostInGroup = outerGroups.pop();
            } else {
                latest = 1;
            }
            mostInGroup = Math.max(mostInGroup, latest);
            if (latest > MAX_REPEATS || outerGroups.size() > MAX_REPEATS) {
                throw new PatternSyntaxException(
                        "it repeats or nests more than " + Words.number(MAX_REPEATS) + " times");
            }
        }
    }

    private String replace(Value original, String text, String replacement) {
        // A faulty replacement is refused whether or not this text has a match.
        expand(replacement, null);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int previousEnd = -1;
        int from = 0;
        while ((replacesAll || previousEnd < 0) && from <= text.length() && matcher.find(from)) {
            // An empty match that touches the one before it does not count.
            if (matcher.end() != previousEnd) {
                result.append(text, copied, matcher.start());
                expand(replacement, result);
                Utf8Text.refuseGrowth(original, result.length());
                copied = matcher.end();
                previousEnd = copied;
            }
            from = matcher.end();
            if (matcher.start() == from) {
                from += from < text.length() ? Character.charCount(text.codePointAt(from)) : 1;
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** Appends the replacement with its groups filled in, or only checks it. */
    private void expand(String replacement, @Nullable StringBuilder result) {
        for (int index = 0; index < replacement.length(); index++) {
            char character = replacement.charAt(index);
            int group = -1;
            if (character == '\\') {
                character = ++index < replacement.length() ? replacement.charAt(index) : ' ';
                if (character != '\\' && (character < '0' || character > '9')) {
                    throw new BadRowException("a backslash in the replacement " + Words.quoted(replacement)
                            + " must stand before a group's number or another backslash");
                }
                group = character == '\\' ? -1 : checkedGroup(character - '0');
            }
            if (result != null && group >= 0) {
                result.append(group(group));
            } else if (result != null) {
                result.append(character);
            }
        }
    }

    private int checkedGroup(long group) {
        if (group < 0 || group > matcher.groupCount()) {
            throw new BadRowException(Words.quoted(new String(pattern, UTF_8)) + " has no group " + group);
        }
        return (int) group;
    }

    private String group(int group) {
        return Objects.requireNonNullElse(matcher.group(group), "");
    }
}
