package dev.tenon.internal.planning.source;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Storage;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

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

    /** Null if the path has no wildcard, or none after the folders that exist as they are spelled. */
    static @Nullable Glob of(String path, Storage storage) throws IOException {
        int wildcard = firstWildcard(path, 0);
        while (wildcard >= 0) {
            int slash = path.indexOf('/', wildcard);
            if (slash < 0 || storage.stat(path.substring(0, slash)) == null) {
                return of(path, path.lastIndexOf('/', wildcard) + 1);
            }
            wildcard = firstWildcard(path, slash);
        }
        return null;
    }

    private static Glob of(String path, int baseEnd) {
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
            segments.add(segment(path, "*", /* anyDepth= */ false));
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

    private static int firstWildcard(String path, int from) {
        for (int index = from; index < path.length(); index++) {
            if ("*?[{".indexOf(path.charAt(index)) >= 0) {
                return index;
            }
        }
        return -1;
    }
}
