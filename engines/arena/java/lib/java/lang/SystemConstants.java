package java.lang;

import java.io.InputStream;

/** Holds what would otherwise add steps to the initialiser of System, which nearly every program runs. */
interface SystemConstants {
    @Unavailable InputStream in = new ConsoleInput();
}
