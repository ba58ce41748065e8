class OutOfScope {
    void act(boolean b) {
        for (int i = 0; i < 3; i++) {
            int inner = i;
        }
        System.out.println(i); // error unknown-variable(i)
        System.out.println(inner); // error unknown-variable(inner)
    }
}
