class PatternFlow {
    sealed interface Answer { }
    record Yes() implements Answer { }
    record No() implements Answer { }

    int act(Answer a, int limit, int kept) {
        limit++;
        switch (a) { case Yes y when limit > 0 -> { } default -> { } } // error guard-not-effectively-final(limit)
        int set, half;
        switch (a) { case Yes y when kept > 0 -> set = half = 1; case Yes y -> set = 2; case No n -> set = 3; }
        return set + half; // error unassigned(half)
    }
}
