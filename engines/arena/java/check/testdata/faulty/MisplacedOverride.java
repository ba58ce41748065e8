class MisplacedOverride {
    @Override int size; // error override-misplaced
}
