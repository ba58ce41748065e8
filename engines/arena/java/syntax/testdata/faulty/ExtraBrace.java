class ExtraBrace {
    void act() {
        if (true) {
            act();
        }
        } // error 9 extra-brace
        act();
    }
}
