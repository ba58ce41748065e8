import java.util.*;

class InterfaceStatic {
    void act(List<String> list) {
        list.of("a"); // error interface-static
    }
}
