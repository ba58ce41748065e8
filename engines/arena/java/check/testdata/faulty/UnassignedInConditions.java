class UnassignedInConditions {
    void act(boolean b) {
        int x, y;
        if (b && (x = 1) > 0) System.out.println(x);
        if (b || (y = 1) > 0) System.out.println(y); // error unassigned(y)
        int z;
        Runnable r = () -> System.out.println(z); // error unassigned(z)
    }
}
