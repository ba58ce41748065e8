class DuplicateClasses {
    class Inner { }
    class Inner { } // error duplicate-class(Inner)
}

class Other { }
class Other { } // error duplicate-class(Other)
