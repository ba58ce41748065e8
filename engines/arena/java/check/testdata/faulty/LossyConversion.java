class LossyConversion {
    void act(long big, double real, int whole) {
        int a = real; // error lossy(double, int)
        int b = big; // error lossy(long, int)
        float c = 1.5; // error lossy(double, float)
        byte d = 128; // error lossy(int, byte)
        char e = whole; // error lossy(int, char)
        short f = 'a' + 1;
        int g = Math.random() * 6; // error lossy(double, int)
        int h = new int[2][big].length; // error lossy(long, int)
    }
}
