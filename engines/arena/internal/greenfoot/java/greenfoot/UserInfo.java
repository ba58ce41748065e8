package greenfoot;

import java.util.List;

/** The scores on Greenfoot's web site. They answer as they do there for a visitor who is not logged in. */
public abstract class UserInfo {

    public static final int NUM_INTS = 10, NUM_STRINGS = 5, STRING_LENGTH_LIMIT = 50;

    public static boolean isStorageAvailable() { return false; }
    public static UserInfo getMyInfo() { return null; }
    public static List getTop(int maxAmount) { return null; }
    public static List getNearby(int maxAmount) { return null; }

    public abstract String getUserName();
    public abstract GreenfootImage getUserImage();
    public abstract int getInt(int index);
    public abstract void setInt(int index, int value);
    public abstract String getString(int index);
    public abstract void setString(int index, String value);
    public abstract int getScore();
    public abstract void setScore(int score);
    public abstract int getRank();
    public abstract boolean store();
}
