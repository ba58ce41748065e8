public class Unindented {
void act() {
int a[5]; // error 6 array-size
Object b = ArrayList<String>(); // error 12 missing-new
Object c = ArrayList<>(); // error 12 missing-new
move(int 3); // error 6 type-in-call
int d = 1 +; // error 12 expected-value
}
}
