package java.util.stream;

import java.util.Spliterator;
import java.util.function.Consumer;

/** Makes a stream of a Spliterator. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        Slot slot = new Slot();
        Consumer<T> load = element -> slot.object = element;
        Stream<T> stream = new Stream<T>(slot, Stage.of(() -> source.tryAdvance(load)));
        return parallel ? stream.parallel() : stream;
    }
}
