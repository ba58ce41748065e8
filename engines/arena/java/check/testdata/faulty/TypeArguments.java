import java.util.*;

class TypeArguments {
    List<int> a; // error primitive-type-argument(int, Integer)
    Map<String> b; // error type-argument-count(Map, 2, 1)
    String<Integer> c; // error not-generic(String)
}
