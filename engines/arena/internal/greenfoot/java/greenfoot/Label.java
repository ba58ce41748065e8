package greenfoot;

/** A text that a world shows on a cell. It is in no world, so no query finds it. */
final class Label extends Actor {

    /** Replaces the text on a cell. An empty one takes it away. */
    static void show(Roster labels, String text, int x, int y) {
        Actor label = null;
        for (int i = 0; i < labels.count; i++) {
            if (labels.actors[i].x == x && labels.actors[i].y == y) {
                label = labels.actors[i];
            }
        }
        if (label == null) {
            label = new Label();
            label.x = x;
            label.y = y;
            labels.add(label);
        }
        label.image = new GreenfootImage(text, 1, null, null);
        if (text == null || text.isEmpty()) {
            labels.remove(label);
        }
    }
}
