package java.util.stream;

import java.util.*;

/**
 * What the streams of objects and of numbers share. S is the kind of stream. Java makes interfaces of these; as classes
 * they need no second copy of each method. There is one thread, so a parallel stream works like any other.
 */
public abstract class BaseStream<T, S extends BaseStream<T, S>> implements AutoCloseable {
    final Slot slot;
    private Stage stage; // null once the stream has been used
    private BaseStream<?, ?> source = this; // the first stream of the pipeline, which holds the next two
    private List<Runnable> closers;
    private boolean parallel;

    BaseStream(Slot slot, Stage stage) {
        this.slot = slot;
        this.stage = stage;
    }

    /** Returns the stream of the same kind that goes on with a stage. */
    abstract S then(Stage next);

    /** Returns the element at hand as an object. */
    abstract T current();

    final <N extends BaseStream<?, ?>> N continuedBy(N next) {
        ((BaseStream<?, ?>) next).source = source;
        return next;
    }

    /** Hands over the stage to the one operation that a stream allows. */
    final Stage take() {
        Stage taken = stage;
        if (taken == null) throw new IllegalStateException("stream has already been operated upon or closed");
        stage = null;
        return taken;
    }

    /** Is as take, for a pipeline with another slot. */
    final Stage into(Slot other) {
        return take().each(() -> {
            other.object = slot.object;
            other.whole = slot.whole;
            other.real = slot.real;
        }, false);
    }

    final S followedBy(S second) { return then(take().followedBy(second.into(slot))).onClose(second::close); }

    final Stream<T> asObjects() {
        return continuedBy(new Stream<T>(slot, take().each(() -> slot.object = current(), true)));
    }

    final <U> Stream<U> objects(Runnable change) { return continuedBy(new Stream<U>(slot, take().each(change, false))); }
    final IntStream ints(Runnable change) { return continuedBy(new IntStream(slot, take().each(change, false))); }
    final LongStream longs(Runnable change) { return continuedBy(new LongStream(slot, take().each(change, false))); }
    final DoubleStream doubles(Runnable change) { return continuedBy(new DoubleStream(slot, take().each(change, false))); }

    public final S limit(long count) { return then(take().slice(0, count)); }
    public final S skip(long count) { return then(take().slice(count, Long.MAX_VALUE)); }

    public final S distinct() {
        Set<T> seen = new HashSet<T>();
        return then(take().filter(() -> seen.add(current())));
    }

    /** As in Java, a count that is known beforehand runs none of the pipeline. */
    public final long count() {
        Stage all = take();
        long count = all.size();
        if (count >= 0) return count;
        for (count = 0; all.advance(); ) count++;
        return count;
    }

    public Iterator<T> iterator() { return new Cursor(); }

    class Cursor implements Iterator<T> {
        private final Stage all = take();
        private boolean waiting, over;

        public boolean hasNext() {
            if (!waiting && !over) over = !(waiting = all.advance());
            return waiting;
        }

        public T next() {
            if (!hasNext()) throw new NoSuchElementException();
            waiting = false;
            return current();
        }
    }

    public final boolean isParallel() { return source.parallel; }
    public final S unordered() { return (S) this; }

    public final S parallel() {
        source.parallel = true;
        return (S) this;
    }

    public final S sequential() {
        source.parallel = false;
        return (S) this;
    }

    public final S onClose(Runnable closer) {
        if (source.closers == null) source.closers = new ArrayList<Runnable>();
        source.closers.add(Objects.requireNonNull(closer));
        return (S) this;
    }

    public final void close() {
        List<Runnable> all = source.closers;
        stage = null;
        source.closers = null;
        if (all != null) all.forEach(Runnable::run);
    }
}
