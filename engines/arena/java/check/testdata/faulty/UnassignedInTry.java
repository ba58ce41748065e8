class UnassignedInTry {
    void act(String text) {
        int n;
        try {
            n = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            System.out.println("no number");
        }
        System.out.println(n); // error unassigned(n)
    }
}
