package dev.tenon.internal.jobjar;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Words;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/** The options that every Hadoop command takes. Hadoop wants them first; here they may stand anywhere. */
final class GenericOptions {
    private static final Set<String> NAMES =
            Set.of("-D", "-conf", "-fs", "-jt", "-files", "-libjars", "-archives", "-tokenCacheFile");

    /** Names and values in turn. The last name may lack its value. */
    private final List<String> generic = new ArrayList<>();

    private final List<String> others = new ArrayList<>();

    GenericOptions(String... arguments) {
        for (int i = 0; i < arguments.length; i++) {
            String argument = arguments[i];
            if (others.contains("--")) {
                others.add(argument);
            } else if (NAMES.contains(argument)) {
                generic.add(argument);
                if (++i < arguments.length) {
                    generic.add(arguments[i]);
                }
            } else if (argument.startsWith("-D")) {
                generic.addAll(List.of("-D", argument.substring(2)));
            } else {
                others.add(argument);
            }
        }
    }

    String[] otherArguments() {
        return others.toArray(String[]::new);
    }

    /** The cluster's configuration with the options applied. */
    Configuration configuration() {
        refuseWhatHadoopWouldIgnore();
        Configuration configuration = new Configuration();
        try {
            if (!new GenericOptionsParser(configuration, generic.toArray(String[]::new)).isParseSuccessful()) {
                throw new UsageException("Hadoop does not accept " + String.join(" ", generic));
            }
            // Files are read on first use, which should be here, where a bad one gets its message.
            configuration.size();
        } catch (IOException e) {
            throw new UsageException("Hadoop's options cannot be applied: " + IoErrors.reasonOf(e));
        } catch (UsageException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new UsageException("Hadoop's options cannot be applied: " + e.getMessage());
        }
        return configuration;
    }

    /** A mistyped {@code -conf} would otherwise send the job to another cluster. */
    private void refuseWhatHadoopWouldIgnore() {
        if (generic.size() % 2 == 1) {
            throw new UsageException(generic.get(generic.size() - 1) + " needs a value");
        }
        for (int i = 0; i < generic.size(); i += 2) {
            String value = generic.get(i + 1);
            if (generic.get(i).equals("-D") && value.indexOf('=') < 1) {
                throw new UsageException("-D takes KEY=VALUE, not " + Words.quoted(value));
            }
            if (generic.get(i).equals("-conf") && !new File(value).isFile()) {
                throw new UsageException("-conf " + value + " is not a file on this machine");
            }
        }
    }

    /** What the options set. That includes a value equal to Hadoop's default, since tenon's may be another. */
    static Map<String, String> settingsIn(Configuration given) {
        Configuration cluster = new Configuration();
        Map<String, String> settings = new TreeMap<>();
        for (Map.Entry<String, String> property : given) {
            String key = property.getKey();
            if (!property.getValue().equals(cluster.getRaw(key))
                    || !Arrays.equals(given.getPropertySources(key), cluster.getPropertySources(key))) {
                settings.put(key, property.getValue());
            }
        }
        return settings;
    }
}
