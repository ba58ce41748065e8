class UnassignedInSwitch {
    void act(int n) {
        String name;
        switch (n) {
            case 1 -> name = "one";
            case 2 -> name = "two";
        }
        System.out.println(name); // error unassigned(name)
        switch (n) {
            case 1:
                int skipped = 1;
            case 2:
                System.out.println(skipped); // error unassigned(skipped)
        }
    }
}
