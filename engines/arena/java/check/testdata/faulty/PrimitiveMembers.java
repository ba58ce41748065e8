class PrimitiveMembers {
    void act(int n, char c) {
        n.toString(); // error primitive-member(int, toString)
        boolean same = c.equals('a'); // error primitive-member(char, equals)
    }
}
