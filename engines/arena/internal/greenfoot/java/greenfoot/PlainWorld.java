package greenfoot;

/** The world of a project that has none of its own. */
final class PlainWorld extends World {

    PlainWorld() {
        super(16, 12, 50);
    }
}
