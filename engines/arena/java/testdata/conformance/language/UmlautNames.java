/** Names may have any letter. */
public class UmlautNames {
    enum Größe { KLEIN, GROß }

    record Hügel(int höhe, Größe größe) { }

    static int zähler;

    public static void main(String[] args) {
        int π = 3, $ = 1, _ä = 2;
        zähler += π + $ + _ä;
        System.out.println(new Hügel(zähler, Größe.valueOf("GROß")));
    }
}
