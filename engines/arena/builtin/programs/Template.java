import java.util.Scanner;

public class Template {

    //en Run starts main(), which prints to the console.
    //de Start ruft main() auf. Es schreibt in die Konsole.
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Name? ");
        String name = in.nextLine();
        System.out.println("Hello, " + name + "!"); //en greets
        System.out.println("Hallo, " + name + "!"); //de grüßt
    }
}
