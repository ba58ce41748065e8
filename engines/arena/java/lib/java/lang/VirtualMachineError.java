package java.lang;

/** The machine has run out of something. */
public class VirtualMachineError extends Error {
    public VirtualMachineError() {}
    public VirtualMachineError(String message) { super(message); }
}
