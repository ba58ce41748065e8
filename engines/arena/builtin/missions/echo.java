public class Echo extends Rover {

    public void act() {
        System.out.println(depth());
    }

    //en Drive to the hill and back, and return the distance. Use no loop: call depth() again.
    //de Fahre zum Hügel und zurück, und gib die Entfernung zurück. Nimm keine Schleife: Ruf depth() selbst auf.
    int depth() {
        return 0;
    }
}
