package greenfoot;

@Unavailable
public class MouseInfo {
}
