class UnassignedInLoops {
    void act(boolean b, int[] all) {
        int last;
        for (int n : all) last = n;
        System.out.println(last); // error unassigned(last)
        int found;
        while (true) {
            if (b) break;
            found = 1;
        }
        System.out.println(found); // error unassigned(found)
        int sure;
        do { sure = 1; } while (b);
        System.out.println(sure);
    }
}
