import java.util.*;

class GenericArrays<T> {
    T[] a = new T[3]; // error generic-array(T[])
    List<String>[] b = new List<String>[3]; // error generic-array(List<String>[])
    List<String>[] c = new List[3];
    List<?>[] d = new List<?>[3];
    T e = new T(); // error not-a-class(T)
    Object f = T.class; // error not-a-class(T)
}
