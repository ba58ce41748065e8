package greenfoot;

@Unavailable
public class UserInfo {
}
