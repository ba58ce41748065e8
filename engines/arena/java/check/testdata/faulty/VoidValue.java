class VoidValue {
    void drive() { }

    void act() {
        int a = drive(); // error void-value(drive)
        System.out.println(drive()); // error void-value(drive)
        if (drive()) { } // error void-value(drive)
        String s = "a" + drive(); // error void-value(drive)
    }
}
