package greenfoot;

import java.util.Arrays;

/** Actors by their list rank, and within a rank as they came. It never calls a pupil's equals(). */
final class Roster {

    /** The class whose objects belong here, or null for all. */
    final Class<?> kind;
    Actor[] actors = new Actor[8];
    int count;

    Roster(Class<?> kind) {
        this.kind = kind;
    }

    void add(Actor actor) {
        if (kind != null && !kind.isInstance(actor)) {
            return;
        }
        if (count == actors.length) {
            actors = Arrays.copyOf(actors, 2 * count);
        }
        int at = count++;
        for (; at > 0 && actors[at - 1].listRank > actor.listRank; at--) {
            actors[at] = actors[at - 1];
        }
        actors[at] = actor;
    }

    void remove(Actor actor) {
        for (int at = 0; at < count; at++) {
            if (actors[at] == actor) {
                System.arraycopy(actors, at + 1, actors, at, --count - at);
                actors[count] = null;
                return;
            }
        }
    }

    Actor[] copy() {
        return Arrays.copyOf(actors, count);
    }
}
