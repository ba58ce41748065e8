import java.util.*;
import java.util.function.*;
public class Oddities {
  static abstract class Listenelement { abstract int laenge(); abstract Listenelement hinten(Object d); }
  static class Abschluss extends Listenelement { int laenge(){return 0;} Knoten hinten(Object d){return new Knoten(d,this);} }
  static class Knoten extends Listenelement { Object d; Listenelement n; Knoten(Object d,Listenelement n){this.d=d;this.n=n;} int laenge(){return n.laenge()+1;} Listenelement hinten(Object d){n=n.hinten(d);return this;} }
  static class Karte extends HashMap<String,List<int[]>> { @Override public List<int[]> get(Object k){ return super.computeIfAbsent((String)k, x->new ArrayList<>()); } }
  static class Weg extends ArrayList<String> { @Override public boolean add(String s){ return !contains(s)&&super.add(s);} public String toString(){return "Weg"+super.toString();} }
  static class Lru<K,V> extends LinkedHashMap<K,V>{ Lru(){super(16,.75f,true);} protected boolean removeEldestEntry(Map.Entry<K,V> e){return size()>2;} }
  static class Zaehl<T> extends HashSet<T>{ int n; public boolean add(T t){n++;return super.add(t);} public boolean addAll(Collection<? extends T> c){n+=c.size();return super.addAll(c);} }
  static class Wuerfel extends Random { Wuerfel(){super(4);} int wurf(){return nextInt(6)+1;} }
  static class Fehler extends Exception { private static final long serialVersionUID=1L; Fehler(String m,Throwable c){super(m,c);} public String getLocalizedMessage(){return "lokal";} }
  static class Pos implements Cloneable, java.io.Serializable { int x; transient volatile int y; public boolean equals(Pos o){return x==o.x;} @Override protected Pos clone() throws CloneNotSupportedException {return (Pos)super.clone();} @Deprecated protected void finalize(){} }
  @FunctionalInterface interface Regel<A,B,C>{ C an(A a,B b) throws Fehler; }
  static <T extends Comparable<T>> void sortiere(T[] a){ for(int i=a.length;--i>0;) for(int j=0;j<i;j++) if(a[j].compareTo(a[j+1])>0){T t=a[j];a[j]=a[j+1];a[j+1]=t;} }
  static double summe(Collection<? extends Number> c){double s=0;for(Number n:c)s+=n.doubleValue();return s;}
  static void p(Object... o){System.out.println(Arrays.deepToString(o));}
  static synchronized strictfp int record(int var){int yield=var, sealed=2, to=3; return yield*sealed<to?1:0;}
  public static void main(final String[] args) throws Throwable {
    p(new Abschluss().hinten(1).hinten("x").laenge());
    Karte k=new Karte(); k.get("a").add(new int[]{1}); p(k.size(),k.get("a").get(0),k.getOrDefault("z",null));
    Weg w=new Weg(); w.add("a"); w.add("a"); w.addAll(List.of("a","b")); Collections.addAll(w,"b","c"); p(w, w.clone().getClass().getSimpleName());
    Lru<Integer,Integer> l=new Lru<>(); l.put(1,1);l.put(2,2);l.get(1);l.put(3,3); p(l);
    Zaehl<String> z=new Zaehl<>(); z.addAll(w); p(z.n,new Wuerfel().wurf());
    try{ Regel<Integer,Integer,Integer> r=(a,b)->{try{return a/b;}catch(ArithmeticException e){throw new Fehler("f",e);}}; r.an(1,0);}catch(Fehler f){p(f,f.getCause());}
    Pos a=new Pos(), b=a.clone(); p(a.equals(b),List.of(a).contains(b),record(1));
    Integer[] zs={3,1000,2}; sortiere(zs); p(zs,summe(Arrays.asList(1,2.5,3L,4f)));
    Arrays.sort(zs,Collections.reverseOrder()); p((Object[])zs);
    int[][] feld=new int[2][]; Arrays.fill(feld,new int[2]); feld[0][1]=5; p(feld.clone(),Arrays.asList(new int[3]).size());
    Map<Character,Integer> h=new HashMap<>(); for(char c:"Mississippi über Köln".toCharArray()) h.put(c,h.getOrDefault(c,0)+1); p(h,h.get(105),h.containsKey('i'));
    Map<Long,String> m=new HashMap<>(); m.put(1L,"x"); p(m.get(1),new Long(1).equals(1),Objects.hash(1,"a",2.5),List.of(1,2).hashCode());
    Set<List<Integer>> s=new HashSet<>(); for(int i=0;i<20;i++) s.add(Arrays.asList(i%5,-i/3)); p(s);
    Set<Double> ds=new HashSet<>(List.of(0.1)); ds.add(2.5);ds.add(-0.0);ds.add(0.0);ds.add(1e9); p(ds);
    LinkedList<Integer> q=new LinkedList<>(); q.push(1);q.offer(2);q.addFirst(0);q.add(1,9); p(q.toString(),q.peekLast(),q.remove(),q.remove(1),q.element(),q.descendingIterator().next());
    Comparator<String> c=Comparator.<String>comparingInt(String::length).reversed().thenComparing(x->x.charAt(0)).thenComparing(String::compareToIgnoreCase);
    List<String> t=new Vector<>(List.of("b","aa","A")); Collections.sort(t,c); t.replaceAll(String::toUpperCase); t.forEach(System.out::print); p(Collections.frequency(t,"A"),String.join("-",t),(args.length>0?new ArrayList<String>():new Vector<String>()).size());
    BiFunction<Integer,Integer,int[][]> neu=(x,y)->new int[x][y]; IntFunction<List<String>> mk=ArrayList::new; Supplier<Supplier<String>> ss=()->"abc"::toUpperCase; p(neu.apply(1,2),mk.apply(3),ss.get().get());
    switch("a"+args.length){default: p("d"); case "x": case "y": p("xy"); break; case "z": int u=1;}
    char ch='x'; ch++; ch/=1.5; Character C=ch; switch(C){case 80: p("P");} p(ch,(int)ch,(char)65.7,5/2f,1e-5,1e7,(float)0.1+0.1,Long.MIN_VALUE/-1,Math.abs(Integer.MIN_VALUE),5%-3,5.5%2,1<<35,1L<<35);
    try{Object o=null; int n=(Integer)o;}catch(NullPointerException e){p("npe");} finally{p("ende");}
    try{ int n=h.get('#'); }catch(NullPointerException e){p(e.getMessage());}
    StringBuilder sb=new StringBuilder('a'); sb.append(1).append('a'+1).append(new char[]{'x'}).setCharAt(0,'_'); p(sb,sb.equals(new StringBuilder(sb)),sb.indexOf("9"),"Ä".compareTo("a"),"a b".split(" ",-1).length," x ".strip().isBlank(),"Straße".toUpperCase(),"abc".contains(""));
  }
}
