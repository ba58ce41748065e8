package java.util.stream;

import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * One link of a pipeline. Asked to advance, it pulls from the link before it until it has an element, and leaves that in
 * the pipeline's {@link Slot}. So nothing happens before a terminal operation asks, and no more than it needs.
 */
abstract class Stage {
    /** Reports whether there was another element. It is not called again once it has said no. */
    abstract boolean advance();

    /** Returns how many elements will come if that is known without making them, and else -1. */
    long size() { return -1; }

    /** Reports whether the elements are known to come in their natural order, so that sorting need not wait for them all. */
    boolean isSorted() { return false; }

    static Stage of(BooleanSupplier source) {
        return new Stage() {
            boolean advance() { return source.getAsBoolean(); }
        };
    }

    /** Returns the stage that has load put elements number from, up to but without to, into the slot. */
    static Stage counting(long from, long to, boolean sorted, LongConsumer load) {
        return new Stage() {
            long next = from;

            long size() { return to <= from ? 0 : to - from < 0 ? -1 : to - from; }
            boolean isSorted() { return sorted; }

            boolean advance() {
                if (next >= to) return false;
                load.accept(next++);
                return true;
            }
        };
    }

    /** Returns the stage of an iteration, which computes an element only when it is asked for. */
    static Stage iterating(Runnable first, Runnable next, BooleanSupplier goesOn) {
        return new Stage() {
            Runnable step = first;

            boolean advance() {
                step.run();
                step = next;
                return goesOn.getAsBoolean();
            }
        };
    }

    /** Runs change for each element. With keepsOrder it only looks at them. */
    final Stage each(Runnable change, boolean keepsOrder) {
        return new Stage() {
            long size() { return Stage.this.size(); }
            boolean isSorted() { return keepsOrder && Stage.this.isSorted(); }

            boolean advance() {
                if (!Stage.this.advance()) return false;
                change.run();
                return true;
            }
        };
    }

    /** A stage that leaves some elements out. */
    private abstract class Selection extends Stage {
        boolean isSorted() { return Stage.this.isSorted(); }
    }

    final Stage filter(BooleanSupplier passes) {
        return new Selection() {
            boolean advance() { return Stage.this.find(passes); }
        };
    }

    final Stage takeWhile(BooleanSupplier passes) {
        return new Selection() {
            boolean advance() { return Stage.this.advance() && passes.getAsBoolean(); }
        };
    }

    final Stage dropWhile(BooleanSupplier passes) {
        boolean[] taking = {false};
        return filter(() -> taking[0] || (taking[0] = !passes.getAsBoolean()));
    }

    final Stage slice(long skip, long limit) {
        if (skip < 0 || limit < 0) throw new IllegalArgumentException("" + Math.min(skip, limit));
        return new Selection() {
            long skipped, taken;

            long size() {
                long before = Stage.this.size();
                return before < 0 ? -1 : Math.min(Math.max(before - skip, 0), limit);
            }

            boolean advance() {
                if (taken++ == limit) return false;
                for (; skipped < skip; skipped++) {
                    if (!Stage.this.advance()) return false;
                }
                return Stage.this.advance();
            }
        };
    }

    /** Asks sort, when the first element is needed, for a stage with all elements in order. */
    final Stage sorted(boolean naturally, Supplier<Stage> sort) {
        if (naturally && isSorted()) return this;
        return new Stage() {
            Stage ordered;

            long size() { return Stage.this.size(); }
            boolean isSorted() { return naturally; }

            boolean advance() {
                if (ordered == null) ordered = sort.get();
                return ordered.advance();
            }
        };
    }

    /** Replaces each element by those of the stream that expand returns, which may be null. */
    final Stage flatten(Slot slot, Supplier<BaseStream<?, ?>> expand) {
        return new Stage() {
            BaseStream<?, ?> stream;
            Stage inner;

            boolean advance() {
                while (inner == null || !inner.advance()) {
                    if (stream != null) stream.close();
                    if (!Stage.this.advance()) return false;
                    stream = expand.get();
                    inner = stream == null ? null : stream.into(slot);
                }
                return true;
            }
        };
    }

    final Stage followedBy(Stage second) {
        return new Stage() {
            boolean firstIsOver;

            long size() {
                long a = Stage.this.size(), b = second.size();
                return a < 0 || b < 0 ? -1 : a + b;
            }

            boolean advance() { return !(firstIsOver = firstIsOver || !Stage.this.advance()) || second.advance(); }
        };
    }

    /** Advances to the next element that passes, and reports whether there is one. */
    final boolean find(BooleanSupplier passes) {
        while (advance()) {
            if (passes.getAsBoolean()) return true;
        }
        return false;
    }
}
