import java.utils.*; // error misspelt-package(java.utils, java.util)
import java.util.Arraylist; // error misspelt-class(java.util.Arraylist, java.util.ArrayList)
import static java.lang.Math.wurzel; // error unknown-field(wurzel, Math)

class BadImports {
    ArrayList<String> names = new ArrayList<>(Arrays.asList("a"));
}
