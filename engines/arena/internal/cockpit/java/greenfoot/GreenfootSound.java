package greenfoot;

/** A sound that is never heard. */
public class GreenfootSound {

    public GreenfootSound(String file) {}

    public void play() {}
    public void playLoop() {}
    public void pause() {}
    public void stop() {}
    public void setVolume(int level) {}

    public boolean isPlaying() {
        return false;
    }
}
