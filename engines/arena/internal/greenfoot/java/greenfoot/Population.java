package greenfoot;

import java.util.ArrayList;
import java.util.Arrays;

/**
 * The actors of one world, and the orders in which they are listed, act and are painted.
 *
 * Without any order, all three follow the time of joining. As in Greenfoot, whichever order
 * is set first also becomes that of the lists, and stands in for the other while that is unset.
 */
final class Population {

    final Roster all = new Roster(null);
    /** One for each class that has been asked about, so that a query looks only at those that can answer it. */
    private final ArrayList<Roster> byClass = new ArrayList<>();

    Class[] actOrder, paintOrder;
    private boolean listsAsPainted;
    private int joins;

    Roster of(Class<?> kind) {
        if (kind == null) {
            return all;
        }
        for (int i = 0; i < byClass.size(); i++) {
            if (byClass.get(i).kind == kind) {
                return byClass.get(i);
            }
        }
        Roster roster = new Roster(kind);
        for (int i = 0; i < all.count; i++) {
            roster.add(all.actors[i]);
        }
        byClass.add(roster);
        return roster;
    }

    void add(Actor actor) {
        actor.joined = ++joins;
        rank(actor);
        all.add(actor);
        for (int i = 0; i < byClass.size(); i++) {
            byClass.get(i).add(actor);
        }
    }

    void remove(Actor actor) {
        all.remove(actor);
        for (int i = 0; i < byClass.size(); i++) {
            byClass.get(i).remove(actor);
        }
    }

    void setOrders(Class[] act, Class[] paint) {
        listsAsPainted = paint != null && (act == null || listsAsPainted);
        actOrder = act == null ? null : act.clone();
        paintOrder = paint == null ? null : paint.clone();
        Actor[] actors = all.copy();
        all.count = 0;
        byClass.clear();
        for (Actor actor : actors) {
            rank(actor);
            all.add(actor);
        }
    }

    /** The first class of the paint order is painted last, so that it lies on top. */
    private void rank(Actor actor) {
        int painted = -placeIn(paintOrder, actor);
        actor.listRank = listsAsPainted ? painted : placeIn(actOrder, actor);
        actor.paintRank = paintOrder == null ? actor.listRank : painted;
    }

    /** Returns where an order names the actor's class, or else its nearest superclass. The others come last. */
    private static int placeIn(Class[] order, Actor actor) {
        if (order == null) {
            return 0;
        }
        for (Class<?> kind = actor.getClass(); kind != null; kind = kind.getSuperclass()) {
            for (int i = 0; i < order.length; i++) {
                if (order[i] == kind) {
                    return i;
                }
            }
        }
        return order.length;
    }

    Actor[] inActOrder() {
        Actor[] actors = all.copy();
        if (actOrder != null && listsAsPainted) {
            Arrays.sort(actors, (a, b) -> {
                int order = placeIn(actOrder, a) - placeIn(actOrder, b);
                return order != 0 ? order : a.joined - b.joined;
            });
        }
        return actors;
    }
}
