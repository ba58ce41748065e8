package e2e

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

// greenfootProject is a zip of a project with a display, a tree that has a picture, and a bush that has none.
func greenfootProject() file {
	var picture, archive bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 40)))
	w := zip.NewWriter(&archive)
	for name, content := range map[string]string{
		"project.greenfoot": "class.Baum.image=baum.png\n", "images/baum.png": picture.String(),
		"Baum.java": "class Baum extends greenfoot.Actor { }", "Busch.java": "class Busch extends greenfoot.Actor { }",
		"Huegel.java": "class Huegel extends greenfoot.Actor { }",
		"Planet.java": `public class Planet extends greenfoot.World {
			public Planet() { super(6, 4, 50); addObject(new Baum(), 1, 1); addObject(new Busch(), 2, 1); addObject(new Huegel(), 4, 2); }
		}`,
		"Rover.java": "import greenfoot.*;\r\npublic class Rover extends Actor {\r\n" +
			"public void act() {\r\nif (getOneObjectAtOffset(1, 0, Huegel.class) == null) move(1);\r\nelse sage();\r\n}\r\n" +
			"void sage() { getImage().drawString(\"<b>H\xfcgel\", 0, 0); Greenfoot.stop(); }\r\n}",
	} {
		entry, _ := w.Create("Abgabe/Mars/" + name)
		_, _ = entry.Write([]byte(content))
	}
	_ = w.Close()
	return file{"Mars.zip", archive.String()}
}

func TestArenaRunsAGreenfootProject(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet.inGerman())
	v.open("#/arena", "arena-seat")
	v.upload("arena-open", greenfootProject())
	v.untilArenaSeats("Rover")
	v.click("arena-finish")
	v.untilText("arena-result", "Greenfoot.stop()")
	v.untilText("arena-board", "<b>Hügel")
	v.find(".board-tile")
	v.waitFor("the tree's picture", `async () => {
		const picture = Object.assign(new Image(), {src: document.querySelector(".board-actors image").getAttribute("href")});
		await picture.decode();
		return picture.height === 40;
	}`)
	v.screenshot("arena-project")
	v.checkAccess()

	v.untilStored("baum.png")
	v.open("#/arena", "arena-project")
	v.find(".board-actors use")
	v.click("arena-make-rover")
	if v.untilText("arena-dialog", "class MeinRover"); !strings.Contains(v.text("arena-dialog"), "sage()") {
		t.Errorf("the offer is %s", v.text("arena-dialog"))
	}
	v.click("arena-textbook-keep")
	v.untilArenaSeats("MeinRover")
}
