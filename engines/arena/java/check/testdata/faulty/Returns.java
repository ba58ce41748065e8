class Returns {
    void act() { return 1; } // error return-has-value(act)
    int count() { return; } // error return-needs-value(int)
    String name() { return 1; } // error value-for-string(int)
    Returns() { return this; } // error return-has-value(Returns)
    { if (true) return; } // error return-outside
}
