package java.lang;

/** Never thrown by the machine, whose memory limit cannot be caught. */
public class OutOfMemoryError extends VirtualMachineError {
    public OutOfMemoryError() {}
    public OutOfMemoryError(String message) { super(message); }
}
