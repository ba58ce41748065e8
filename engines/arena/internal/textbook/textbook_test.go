package textbook

import (
	"strings"
	"testing"
)

const supplied = `
    /** Supplied. */
    public void fahre() {
        move(1);
    }

    public boolean huegelVorhanden(String richtung) { return false; }

    protected void addedToWorld(World world) { world = this.getWorld(); anzeige = new Display(); }

    class Display extends Actor { }
}
`

func TestConvertKeepsThePupilsPart(t *testing.T) {
	got, edited := Convert("Rover.java", `import greenfoot.*;
public class Rover extends Actor {
    private Display anzeige;
    int schritte; // mine

    public Rover() { schritte = 1; }

    /** Mine. */
    public void fahre(int n) {
        this.anzeige.anzeigen("los");
        displayAusschalten();
    }
`+supplied, "Mein")
	const want = `import greenfoot.*;
public class Mein extends Rover {
    int schritte; // mine

    public Mein() { schritte = 1; }

    /** Mine. */
    public void fahre(int n) {
        nachricht("los");
        nachricht("");
    }

}
`
	if got != want || !edited {
		t.Errorf("got (edited: %v)\n%s", edited, got)
	}
}

func TestThePupilsSetUpStays(t *testing.T) {
	got, edited := Convert("Rover.java", `class Rover extends Actor {
    Display anzeige;
    protected void addedToWorld(World world) {
        anzeige = new Display();
        breite = getWorld().getWidth();
        if (getY() == 0) {
            setLocation(getX(), 1);
        }
    }
}`, "Mein")
	const want = `class Mein extends Rover {
    protected void addedToWorld(World world) {
        breite = getWorld().getWidth();
    }
}`
	if got != want || !edited {
		t.Errorf("got (edited: %v)\n%s", edited, got)
	}
}

func TestAnUntouchedFileIsNotOffered(t *testing.T) {
	if _, edited := Convert("Rover.java", "public class Rover extends Actor {\n public void act() {\n }\n"+supplied, "Mein"); edited {
		t.Error("an empty act() counts as the pupil's work")
	}
}

func TestABrokenFileLosesNothing(t *testing.T) {
	got, edited := Convert("Rover.java", "public class Rover extends Actor {\n void act() { fahre() }\n"+supplied, "Mein")
	if !edited || !strings.HasPrefix(got, "public class Mein extends Rover {") || !strings.HasSuffix(got, supplied) {
		t.Errorf("got\n%s", got)
	}
}
