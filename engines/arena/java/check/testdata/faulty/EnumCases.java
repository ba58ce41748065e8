class EnumCases {
    enum Side { LEFT, RIGHT }

    void act(Side side) {
        switch (side) {
            case Side.LEFT:
            case RIHGT: // error misspelt-field(RIHGT, Side, RIGHT)
            case 1: // error case-not-enum(Side)
        }
    }
}
