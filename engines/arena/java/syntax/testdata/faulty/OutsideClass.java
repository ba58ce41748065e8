class OutsideClass {
}

void act() { // error 1 outside-class
}

void other() {
}

import java.util.*; // error 1 late-import
