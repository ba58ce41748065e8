class MisspeltMethod {
    boolean huegelVorhanden(String richtung) { return false; }

    void act() {
        huegelvorhanden("vorne"); // error misspelt-method(huegelvorhanden, MisspeltMethod, huegelVorhanden)
        hügelVorhanden("links"); // error misspelt-method(hügelVorhanden, MisspeltMethod, huegelVorhanden)
        "text".lenght(); // error misspelt-method(lenght, String, length)
        println("x"); // error misspelt-method(println, MisspeltMethod, System.out.println)
        fliege(); // error unknown-method(fliege, MisspeltMethod)
    }
}
