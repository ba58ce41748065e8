class Sealing {
    sealed interface Shape permits Circle, Square { }
    record Circle() implements Shape { }
    class Square implements Shape { } // error needs-sealing(Square, Shape)
    final class Star implements Shape { } // error not-permitted(Star, Shape)
    sealed class Lonely { } // error sealed-without-subclass(Lonely)
    class Open permits Star { } // error permits-unsealed
}
