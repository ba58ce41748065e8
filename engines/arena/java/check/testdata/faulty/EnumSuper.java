enum EnumSuper {
    A;
    EnumSuper() { super(); } // error super-not-allowed(EnumSuper)
}
