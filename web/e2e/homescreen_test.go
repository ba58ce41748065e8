package e2e

import "testing"

func TestHomeScreenAppLeadsToTheThingsInSafari(t *testing.T) {
	t.Parallel()
	safari := visit(t, tablet)
	safari.open("#/things", "things")
	if safari.count("home-screen-guide") > 0 {
		t.Error("a browser that is not Safari gets Safari's guide")
	}
	safari.beforeEachLoad(`navigator.standalone = false`)
	safari.open("#/arena?rovers=", "arena-open")
	safari.upload("arena-open", file{"Umzug.java", "public class Umzug extends Rover { public void act() { fahre(); } }"})
	safari.until("arena-seat", "Umzug")
	safari.follow("#/things")
	safari.untilText("home-screen-guide", "Add to Home Screen")
	safari.screenshot("home-screen-install")
	backup := safari.download("things-backup")

	installed := safari.site.visitor(t, phone.inGerman())
	installed.beforeEachLoad(`navigator.standalone = true`)
	installed.open("#/ladder", "home-screen-banner")
	installed.screenshot("home-screen-banner")
	installed.click("home-screen-how")
	installed.untilText("home-screen-guide", "Öffne Tickwerk in Safari")
	installed.screenshot("home-screen-move")
	installed.checkAccess()
	installed.upload("things-restore", backup)
	installed.until("thing", "Umzug")
	installed.follow("#/ladder")
	installed.el("ladder")
	installed.untilGone("home-screen-banner")

	newcomer := safari.site.visitor(t, phone)
	newcomer.beforeEachLoad(`navigator.standalone = true`)
	newcomer.open("#/ladder", "home-screen-banner")
	newcomer.click("home-screen-dismiss")
	newcomer.untilGone("home-screen-banner")
	newcomer.untilStored("home-screen.nothing-to-move")
}
