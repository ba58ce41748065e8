class NotImported {
    Timer timer; // error unknown-or-unavailable(Timer, java.util.Timer)
}
