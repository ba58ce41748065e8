class ProtectedClone {
    Object copy(Object other) throws Exception {
        return other.clone(); // error protected(clone(), Object)
    }
}
