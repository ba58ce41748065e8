class InheritedThrows {
    interface Loud { void run() throws Exception; }
    interface Both extends Loud, Runnable { }

    void act(Both both) { both.run(); }
}
