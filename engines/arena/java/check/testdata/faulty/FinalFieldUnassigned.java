class FinalFieldUnassigned {
    final int size; // error final-unassigned(size)

    static class Half {
        final int size;
        Half(boolean b) { if (b) size = 1; } // error final-unassigned(size)
    }

    static class Early {
        final int size;
        Early() {
            System.out.println(size); // error unassigned(size)
            size = 1;
        }
    }
}
