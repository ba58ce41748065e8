class PrivateMembers extends Tank {
    void act(Tank t) {
        t.level = 1; // error private(level, Tank)
        t.leak(); // error private(leak(), Tank)
        level++; // error private(level, Tank)
        leak(); // error private(leak(), Tank)
        new Tank(3); // error private(Tank(int), Tank)
        new Math(); // error private
        Tank.Valve v; // error private(Valve, Tank)
    }
}

class Tank {
    private int level;
    private class Valve { }
    Tank() { }
    private Tank(int level) { }
    private void leak() { }
}
