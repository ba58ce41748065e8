/** Lets a rover call Greenfoot.getRandomNumber without an import, as it calls Utils. */
public class Greenfoot extends greenfoot.Greenfoot {
}
