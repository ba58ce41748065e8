import java.util.function.*;

class DuplicateVariables {
    int x;
    double x; // error duplicate-variable(x)

    void act(int p) {
        int p = 1; // error duplicate-variable(p)
        int q = 1;
        for (int q = 0; ; ) { } // error duplicate-variable(q)
    }

    void lambda(int v) {
        IntConsumer c = v -> { }; // error duplicate-variable(v)
    }
}
