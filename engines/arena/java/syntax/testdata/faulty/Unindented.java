class Unindented {
void act() {
if (true) {
act();
}
}
void other() {
act(); // error 7 missing-brace
public void third() {
act();
}
}
