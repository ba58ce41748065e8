import java.util.*;
import java.util.function.*;
import java.util.Map.Entry;
public class Expedition {
  enum Richtung implements Supplier<String> {
    NORD(0, -1) { @Override Richtung gegen() { return SUED; } }, OST(1, 0), SUED(0, 1), WEST(-1, 0),;
    final int dx, dy; private static final Map<String, Richtung> NAMEN = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    static { for (var r : values()) NAMEN.put(r.name(), r); }
    Richtung(int dx, int dy) { this.dx = dx; this.dy = dy; }
    Richtung gegen() { return values()[(ordinal() + 2) % values().length]; }
    public String get() { return switch (this) { case NORD, SUED -> "|"; case OST, WEST -> { yield "-"; } }; }
  }
  record Punkt(int x, int y) implements Comparable<Punkt> {
    static final Comparator<Punkt> ORDNUNG = Comparator.comparingInt(Punkt::y).thenComparing(Punkt::x, Comparator.reverseOrder());
    Punkt() { this(0, 0); }
    Punkt plus(Richtung r) { return new Punkt(x + r.dx, y + r.dy); }
    public int compareTo(Punkt o) { return ORDNUNG.compare(this, o); }
  }
  sealed interface Fund permits Stein, Nichts { private int doppelt() { return 2 * wert(); } default int wert() { return 0; } static int summe(Fund... f) { int s = 0; for (Fund x : f) s += x.doppelt(); return s; } }
  record Stein(int wert) implements Fund {} enum Nichts implements Fund { DA }
  static abstract class Bauer<B extends Bauer<B>> { StringBuilder t = new StringBuilder(); @SuppressWarnings("unchecked") B mit(Object o) { t.append(o).append(','); return (B) this; } }
  static class Plan extends Bauer<Plan> { String fertig() { return t.deleteCharAt(t.length() - 1).insert(0, 1.5).reverse().toString(); } }
  static <K, V extends Comparable<? super V>> List<Entry<K, V>> rang(Map<K, V> m) { List<Entry<K, V>> l = new ArrayList<>(m.entrySet()); l.sort(Entry.<K, V>comparingByValue().reversed()); return l; }
  public static void main(String[] args) throws Exception {
    Map<Punkt, Integer> weg = new HashMap<>() {{ put(new Punkt(), 0); }};
    PriorityQueue<int[]> offen = new PriorityQueue<>((p, q) -> p[2] - q[2]); offen.offer(new int[3]);
    suche: while (!offen.isEmpty()) { var p = offen.poll();
      for (Richtung r : EnumSet.allOf(Richtung.class)) { Punkt n = new Punkt(p[0], p[1]).plus(r);
        if (weg.putIfAbsent(n, p[2] + 1) != null) continue; if (weg.size() > 12) break suche; offen.add(new int[] {n.x, n.y, p[2] + 1}); } }
    System.out.println(weg + "\n" + new TreeSet<>(weg.keySet()).descendingSet() + "\n" + rang(weg));
    Map<Integer, Map<Boolean, List<Punkt>>> gruppen = new TreeMap<>(Collections.reverseOrder());
    weg.forEach((p, d) -> gruppen.computeIfAbsent(d, k -> new HashMap<>()).computeIfAbsent(p.x > 0, k -> new LinkedList<>()).add(p));
    System.out.println(gruppen);
    System.out.println(Collections.max(weg.entrySet(), Map.Entry.comparingByValue()).getKey() + " " + Collections.min(weg.keySet(), Comparator.comparingDouble(p -> Math.hypot(p.x - 3, p.y))));
    for (Iterator<Entry<Punkt, Integer>> it = weg.entrySet().iterator(); it.hasNext(); ) if (it.next().getValue() == 2) it.remove();
    weg.values().removeIf(Predicate.isEqual(0)); weg.replaceAll((k, v) -> v * 10); weg.merge(new Punkt(1, 0), 5, Integer::sum);
    System.out.println(weg + Richtung.NAMEN.get("nord").gegen().get() + Richtung.NORD.getClass() + Richtung.NORD.getDeclaringClass().getSimpleName());
    System.out.println(Fund.summe(new Stein(4), Nichts.DA) + new Plan().mit(1).mit('c').mit(null).fertig());
    String[] w = {"Öl", "eis", null, "Erz"}; Arrays.sort(w, Comparator.nullsLast(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder())));
    System.out.println(Arrays.asList(w) + "" + new AbstractMap.SimpleEntry<>(1, 'x') + Arrays.toString(List.of("a").toArray(String[]::new)));
    Stack<Character> k = new Stack<>(); for (char c : "([{".toCharArray()) k.push(c); System.out.println(k.pop() == '{' && k.search('(') == 2);
    List<Integer> z = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5)); Collections.shuffle(z, new Random(7)); z.remove(Integer.valueOf(2)); z.remove(2); Collections.rotate(z, 1); System.out.println(z);
    try { Richtung.valueOf("oben"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    try { for (int n : z) z.add(n); } catch (ConcurrentModificationException e) { System.out.println(e); }
    Function<Integer, Function<Integer, Integer>> plus = x -> y -> x + y; System.out.println(plus.apply(1).andThen(String::valueOf).apply(2).length());
    Object o = z; if (!(o instanceof List<?> l) || l.isEmpty()) return; System.out.println(l.size());
  }
}
