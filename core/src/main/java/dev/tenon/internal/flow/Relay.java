package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import java.util.ArrayList;
import java.util.List;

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

    /** Makes the relay before one worker's lane. */
    public interface Maker {
        Lane before(Lane lane, int worker);
    }

    /** The feed whose blocks have passed through the maker's relays. */
    public static Feed through(Feed feed, Maker maker) {
        return lanes -> {
            List<Lane> relays = new ArrayList<>();
            for (Lane lane : lanes) {
                relays.add(maker.before(lane, relays.size()));
            }
            feed.drain(relays);
        };
    }

    /** Gives every block to two lanes, of which the first must leave it as it is. */
    public static Lane toBoth(Lane first, Lane second) {
        return new Relay(first) {
            @Override
            public void begin() {
                next.begin();
                second.begin();
            }

            @Override
            public void accept(Block block) {
                next.accept(block);
                second.accept(block);
            }

            @Override
            public void end() {
                next.end();
                second.end();
            }
        };
    }
}
