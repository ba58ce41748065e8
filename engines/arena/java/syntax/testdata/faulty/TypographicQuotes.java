class TypographicQuotes {
    void act(String s) {
        act(„links“); // error 13 typographic-quote
        act(“rechts”); // error 13 typographic-quote
        act("vorne“); // error 19 typographic-quote
        char c = ‘x’; // error 18 typographic-quote
        int a = 3 – 1; // error 19 typographic-dash
    }
}
