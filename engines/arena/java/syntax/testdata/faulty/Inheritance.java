class Inheritance {
    class A extends Object, Thread { // error 27 several-superclasses
    }

    class B() { // error 12 class-parentheses
        B() {
            Object o = super; // error 29 super-alone
            o = this(); // error 17 constructor-call
        }
    }
}
