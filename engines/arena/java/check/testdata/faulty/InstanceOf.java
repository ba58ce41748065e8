import java.util.*;

class InstanceOf {
    void act(int n, String s, Object o, List<String> list) {
        boolean b = n instanceof Integer; // error instanceof-primitive(int)
        b = s instanceof Integer; // error never-instance(String, Integer)
        b = o instanceof List<String>; // error instanceof-generic(List<String>)
        b = list instanceof ArrayList<String>;
        b = s instanceof String t;
    }
}
