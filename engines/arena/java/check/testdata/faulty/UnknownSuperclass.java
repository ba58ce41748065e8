class UnknownSuperclass extends Fahrzeug { // error unknown-class(Fahrzeug)
    @Override
    public void act() {
        fahre();
        super.act();
        name = "a";
        Runnable r = this;
    }
}
