class Tries {
    void act() {
        try { // error 9 try-alone
            act();
        }
        act();
        catch (Exception e) { // error 9 without-try
            act();
        }
        try (new Object()) { // error 14 resource
        }
    }
}
