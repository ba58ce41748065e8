class MisspeltVariable {
    void act(int zaehler) {
        zahler++; // error misspelt-variable(zahler, zaehler)
        boolean b = True; // error misspelt-variable(True, true)
        system.out.println(b); // error misspelt-variable(system, System)
        System.Out.println(b); // error misspelt-field(Out, System, out)
        int n = energie; // error unknown-variable(energie)
    }
}
