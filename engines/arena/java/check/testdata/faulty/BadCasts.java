import java.util.*;

class BadCasts {
    void act(String s, boolean b, Integer i, List<String> names) {
        Object a = (Integer) s; // error string-for-number
        int n = (int) b; // error bad-cast(boolean, int)
        Object c = (Runnable) s; // error bad-cast(String, Runnable)
        Object d = (Long) 1; // error bad-cast(int, Long)
        short e = (short) i; // error bad-cast(Integer, short)
        Object f = (List<Integer>) names; // error bad-cast
        Object g = (Runnable) names;
    }
}
