class OverridesNothing {
    @Override public String tostring() { return ""; } // error override-misspelt(tostring, toString)
    @Override public boolean equals(OverridesNothing o) { return true; } // error override-parameters
    @Override public void fly() { } // error overrides-nothing(fly())
}
