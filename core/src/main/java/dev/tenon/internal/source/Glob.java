package dev.tenon.internal.source;

import dev.tenon.UsageException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/**
 * A path with wildcards.
 *
 * @param base the folder before the first wildcard, with its last slash; empty for the working folder
 */
record Glob(String base, List<Segment> segments) {
    /**
     * The pattern for one name.
     *
     * @param isAtAnyDepth whether {@code **} came before it
     */
    record Segment(String pattern, PathMatcher matcher, boolean isAtAnyDepth) {
        boolean matches(String name) {
            return matcher.matches(Path.of(name));
        }

        boolean asksFor(char firstCharacter) {
            return pattern.charAt(0) == firstCharacter;
        }
    }

    static boolean isPattern(String path) {
        return firstWildcard(path) >= 0;
    }

    static Glob of(String path) {
        int baseEnd = path.lastIndexOf('/', firstWildcard(path)) + 1;
        List<Segment> segments = new ArrayList<>();
        boolean anyDepth = false;
        for (String name : path.substring(baseEnd).split("/+", -1)) {
            if (name.equals("**")) {
                anyDepth = true;
            } else if (!name.isEmpty()) {
                segments.add(segment(path, name, anyDepth));
                anyDepth = false;
            }
        }
        if (anyDepth) {
            segments.add(segment(path, "*", false));
        }
        return new Glob(path.substring(0, baseEnd), segments);
    }

    private static Segment segment(String path, String pattern, boolean anyDepth) {
        try {
            return new Segment(pattern, FileSystems.getDefault().getPathMatcher("glob:" + pattern), anyDepth);
        } catch (PatternSyntaxException e) {
            throw new UsageException(path + ": no such file or folder, and not a glob: " + e.getDescription());
        }
    }

    private static int firstWildcard(String path) {
        for (int index = 0; index < path.length(); index++) {
            if ("*?[{".indexOf(path.charAt(index)) >= 0) {
                return index;
            }
        }
        return -1;
    }
}
