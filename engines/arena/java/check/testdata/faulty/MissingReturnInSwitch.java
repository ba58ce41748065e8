class MissingReturnInSwitch {
    enum Side { LEFT, RIGHT }

    int angle(Side side) {
        switch (side) {
            case LEFT: return -90;
            case RIGHT: return 90;
        }
    } // error missing-return(int)
}
