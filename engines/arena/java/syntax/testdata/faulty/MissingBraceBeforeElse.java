class MissingBraceBeforeElse {
    void act()
    {
        if (true)
        {
            act(); // error 19 missing-brace
        else
        {
            act();
        }
    }
}
