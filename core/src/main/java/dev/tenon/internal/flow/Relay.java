package dev.tenon.internal.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A lane that looks at or changes the blocks on their way to another. */
public abstract class Relay implements Lane {
    protected final Lane next;

    protected Relay(Lane next) {
        this.next = next;
    }

    @Override
    public void begin() {
        next.begin();
    }

    @Override
    public void end() {
        next.end();
    }

    /** The feed whose blocks have passed through the relays that {@code relay} makes. */
    public static Feed through(Feed feed, UnaryOperator<Lane> relay) {
        return lanes -> {
            List<Lane> relays = new ArrayList<>();
            for (Lane lane : lanes) {
                relays.add(relay.apply(lane));
            }
            feed.drain(relays);
        };
    }
}
