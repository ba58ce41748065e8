/** The scenario's referee, which no rover may talk to. */
@Unavailable
public class Referee {
}
