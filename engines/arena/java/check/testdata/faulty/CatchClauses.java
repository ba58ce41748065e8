import java.io.*;

class CatchClauses {
    void act() {
        try {
            hashCode();
        } catch (IOException e) { // error never-thrown(IOException)
        }
        try {
            hashCode();
        } catch (Exception e) {
        } catch (ArithmeticException e) { // error already-caught(ArithmeticException, Exception)
        }
    }
}
