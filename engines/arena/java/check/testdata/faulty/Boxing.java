class Boxing {
    void act(Integer boxed) {
        Long a = 1; // error mismatch(int, Long)
        Double b = 1; // error mismatch(int, Double)
        Byte c = 1;
        long d = boxed;
        Long e = boxed; // error mismatch(Integer, Long)
        short f = boxed; // error lossy(Integer, short)
        Character g = 65;
    }
}
