package greenfoot;

/** A sound that is never heard. Played once, it is over at once. */
public class GreenfootSound {

    private boolean looping;
    private int volume = 100;

    public GreenfootSound(String filename) {}

    public void play() { looping = false; }
    public void playLoop() { looping = true; }
    public void pause() { looping = false; }
    public void stop() { looping = false; }
    public boolean isPlaying() { return looping; }
    public int getVolume() { return volume; }
    public void setVolume(int level) { volume = level; }
}
