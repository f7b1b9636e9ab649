package dev.tenon.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The samples of processor time that async-profiler took in one run, by {@link Share}. */
record Profile(long samples, Map<Share, Long> samplesByShare) {
    static final String FILE = "stacks.txt";
    private static final String AGENT = "libasyncProfiler.so";

    /** Unpacks the agent, and gives the options that make Java write {@link #FILE} in the work folder. */
    static String javaOptions(DataFolder data) throws IOException {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        String platform = System.getProperty("os.name").startsWith("Mac") ? "macos" : "linux-" + processor;
        try (InputStream agent = requireNonNull(Profile.class.getResourceAsStream("/" + platform + "/" + AGENT))) {
            Files.copy(agent, data.workFolder().resolveSibling(AGENT), StandardCopyOption.REPLACE_EXISTING);
        }
        // The path is relative because the launcher splits its options at spaces.
        return "-XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints -agentpath:../" + AGENT
                + "=start,event=cpu,interval=2ms,cstack=fp,collapsed,loglevel=error,file=" + FILE;
    }

    /** Each line is a stack, outermost frame first and with semicolons between, then a space and its samples. */
    static Profile of(List<String> lines) {
        long samples = 0;
        Map<Share, Long> byShare = new EnumMap<>(Share.class);
        for (String line : lines) {
            int space = line.lastIndexOf(' ');
            long count = Long.parseLong(line.substring(space + 1));
            samples += count;
            sharesOf(line.substring(0, space)).forEach(share -> byShare.merge(share, count, Long::sum));
        }
        return new Profile(samples, byShare);
    }

    long samplesIn(List<Share> shares) {
        return shares.stream()
                .mapToLong(share -> samplesByShare.getOrDefault(share, 0L))
                .sum();
    }

    private static List<Share> sharesOf(String stack) {
        if (stack.contains("CompileBroker::")) {
            return List.of(Share.COMPILERS);
        }
        if (stack.contains("VMThread::")) {
            return List.of(Share.COLLECTOR);
        }
        if (stack.contains("ClassLoader.loadClass") || stack.contains("MethodHandleNatives.link")) {
            return List.of(Share.START);
        }
        List<String> frames = Stream.of(stack.split(";"))
                .filter(frame -> frame.startsWith(Share.ROOT))
                .map(frame -> frame.substring(Share.ROOT.length()).replaceFirst("\\.lambda\\$(\\w+)\\$\\d+", ".$1"))
                .toList();
        if (frames.isEmpty()) {
            return List.of(
                    stack.contains("JavaMain") || stack.contains("LauncherHelper") ? Share.START : Share.UNKNOWN);
        }

        List<Share> shares = new ArrayList<>();
        boolean sendsOn = frames.contains(Share.SENDING_ON);
        if (frames.stream()
                .anyMatch(frame -> isIn(Share.COUNTS_AND_HINTS, frame) && !(sendsOn && frame.equals(Share.SWEEP)))) {
            shares.add(Share.COUNTS_AND_HINTS);
        }
        boolean isBesideWorkers = Collections.indexOfSubList(frames, Share.BESIDE_WORKERS) >= 0;
        Share.SERIAL.stream()
                .filter(share -> !(share == Share.ALONE && isBesideWorkers))
                .filter(share -> frames.stream().anyMatch(frame -> isIn(share, frame)))
                .findFirst()
                .ifPresent(shares::add);
        return shares;
    }

    private static boolean isIn(Share share, String frame) {
        return share.frames.stream().anyMatch(name -> name.contains(".") ? frame.equals(name) : frame.startsWith(name));
    }
}
