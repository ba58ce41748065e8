class ForwardReference {
    int a = b + 1; // error forward-reference(b)
    int b = 2;
    int c = c + 1; // error self-reference(c)
    int d = this.e;
    int e = 1;
    static int f = g; // error forward-reference(g)
    static int g;
}
