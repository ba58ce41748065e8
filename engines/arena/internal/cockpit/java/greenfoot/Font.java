package greenfoot;

/** A font for pictures that are never shown. */
public class Font {

    public Font(int size) {}
    public Font(String name, int size) {}
    public Font(boolean bold, boolean italic, int size) {}
    public Font(String name, boolean bold, boolean italic, int size) {}
}
