class SwitchTypes {
    void act(double d, long l, String s, byte b) {
        switch (d) { default: } // error switch-type(double)
        switch (l) { case 1: } // error switch-type(long)
        switch (s) { case 1: } // error value-for-string(int)
        switch (b) { case 200: } // error lossy(int, byte)
    }
}
