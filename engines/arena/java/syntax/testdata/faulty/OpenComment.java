class OpenComment {
    void act() {
        /* drive // error 9 open-comment
        act();
    }
}
