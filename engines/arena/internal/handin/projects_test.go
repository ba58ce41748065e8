package handin

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"
)

const (
	textbookRover = "public class Rover extends Actor { Huegel ahead; public void act() { } }"
	ownWorld      = "public class Planet extends World { Rover first; }"
)

// projectsOf lists each project with its classes and assets, and then the summary of the rest.
func projectsOf(t *testing.T, list []Upload) string {
	t.Helper()
	d, err := ReadProjects(list, nil)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, p := range d.Projects {
		text.WriteString(p.Rover.Project.Name + ":")
		for _, f := range p.Rover.Files {
			text.WriteString(" " + strings.TrimSuffix(f.Name, ".java"))
		}
		for _, asset := range p.Assets {
			text.WriteString(" +" + asset.Path)
		}
		text.WriteString(" | ")
	}
	return text.String() + summary(d)
}

func TestWhatIsAProject(t *testing.T) {
	const arenaRover = "public class Rover extends Actor { Referee referee; }"
	for want, files := range map[string][]string{
		": Rover Planet | ": {"Planet.java", ownWorld, "Rover.java", textbookRover},
		"Mars: Rover Planet Fast +project.greenfoot +images/a.png +sounds/b.wav +README.TXT | ": {"a.gfar", zipOf(
			"x/Mars/Planet.java", ownWorld, "x/Mars/Rover.java", textbookRover, "x/Mars/Fast.java", rover("Fast", ""),
			"x/Mars/README.TXT", "Hi", "x/Mars/sounds/b.wav", "b", "x/Mars/images/a.png", "a", "x/Mars/PROJECT.GREENFOOT", "version=3",
			"x/Mars/Rover.class", "c", "x/Mars/Rover.ctxt", "c", "x/Mars/doc/Rover.html", "d", "__MACOSX/x/Mars/._Rover.java", "m",
		)},
		"Mars: Rover Planet +Rover - Kopie.java | old: Rover Planet | Sea: Sea | ": {
			"Sea/Sea.java", "class Sea extends World { }", "Mars/old/Rover.java", textbookRover, "Mars/old/Planet.java", ownWorld,
			"Mars/Rover - Kopie.java", textbookRover, "Mars/Rover.java", textbookRover, "Mars/Planet.java", ownWorld,
		},
		"Mars: Rover Base Planet +project.greenfoot | ": {
			"Mars/src/main/java/de/Base.java", "package de; class Base extends greenfoot.Actor { }",
			"Mars/src/main/java/de/Rover.java", "package de; class Rover extends Base { }",
			"Mars/src/main/java/de/Planet.java", "package de; " + ownWorld, "Mars/src/main/resources/project.greenfoot", "version=3",
		},
		"Mars: Rover Planet | ; talk.pptx: handin.asset-too-large(8, 256)": {
			"Mars/Planet.java", ownWorld, "Mars/Rover.java", textbookRover, "Mars/talk.pptx", strings.Repeat("x", maxOtherAsset+1),
		},
		"Fast":   {"Planet.java", ownWorld, "Rover.java", arenaRover, "Fast.java", rover("Fast", "")},
		"Faster": {"Planet.java", scenario, "Faster.java", rover("Faster", "")},
		"":       {"Rover.java", textbookRover[:34] + "}"},
	} {
		if got := projectsOf(t, uploads(files...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAProjectsPicturesAndSettingsAreRead(t *testing.T) {
	var files [3]bytes.Buffer
	picture := image.NewRGBA(image.Rect(0, 0, 300, 20))
	_, _, _ = png.Encode(&files[0], picture), gif.Encode(&files[1], picture, nil), jpeg.Encode(&files[2], picture, nil)
	const settings = "#a\rclass.H\\u00fcgel.image=H\\u00dcGEL.png\rclass.de.Rover.image = b.gif\rworld.lastInstantiated=de.Mond\r"
	for _, saved := range []string{settings, "\ufeff" + strings.ReplaceAll(settings, "\r", "\r\n")} {
		d, _ := ReadProjects(uploads(
			"Planet.java", ownWorld, "Rover.java", textbookRover, "project.greenfoot", saved, "images/hu\u0308gel.png", files[0].String(),
			"images/b.gif", files[1].String(), "c.jpg", files[2].String(), "images/cut.png", files[0].String()[:20], "maps/m.map", ">.G",
		), nil)
		p := d.Projects[0]
		const want = "Mond [{c.jpg 300 20 []} {images/b.gif 300 20 [Rover]} {images/hügel.png 300 20 [Hügel]}] [{m >.G}] []"
		if got := fmt.Sprintln(p.Rover.Project.World, p.Rover.Project.Pictures, p.Maps, d.Maps); got != want+"\n" {
			t.Errorf("got %s", got)
		}
	}
}
