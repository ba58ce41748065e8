import java.util.Scanner;

public class Template {

    //en Run starts main(). What it prints appears in the console.
    //de Start ruft main() auf. Was es ausgibt, erscheint in der Konsole.
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Name? ");
        String name = in.nextLine();
        System.out.println("Hello, " + name + "!"); //en + joins texts
        System.out.println("Hallo, " + name + "!"); //de + verbindet Texte
    }
}
