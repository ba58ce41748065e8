class MissingOpenBrace {
    void act() {
        while (true) // error 21 missing-open-brace
            act();
            act();
        }
    }

    void other() // error 17 missing-open-brace
        act();
    }
}
