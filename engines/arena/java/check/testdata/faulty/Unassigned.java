class Unassigned {
    void act(boolean b) {
        int never;
        never++; // error unassigned(never)
        int half;
        if (b) half = 1;
        System.out.println(half); // error unassigned(half)
        int both;
        if (b) both = 1; else both = 2;
        System.out.println(both);
        int own = own + 1; // error unassigned(own)
    }
}
