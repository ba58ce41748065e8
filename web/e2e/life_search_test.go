package e2e

import (
	"strconv"
	"strings"
	"testing"
)

func TestLifeSoupSearch(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/life?search=C1&prefix=k_test&soups=2000", "life-soups")
	v.until("life-soups", "2000")
	blocks := v.value("life-find")
	if table := v.download("life-search-csv").content; !strings.HasPrefix(blocks, "xs4_33 ") || !strings.Contains(table, "\nxs4_33,Block,"+blocks[7:]+",k_test") {
		t.Errorf("the table begins with %q, and its file with %.200q", blocks, table)
	}
	v.checkAccess()
	v.screenshot("life-search")
	v.use(phone.inDark())
	v.screenshot("life-search-phone")
	v.use(desktop)

	v.click("life-sample")
	v.until("life-generation", "0")
	v.page.MustEval(`() => history.back()`)
	v.until("life-find", blocks)

	v.enter("life-search-limit", "1000000000")
	v.click("life-search-run")
	beyond := func(soups int) func() bool {
		return func() bool { n, _ := strconv.Atoi(v.value("life-soups")); return n > soups }
	}
	v.eventually("more soups are done", beyond(2000))
	done, _ := strconv.Atoi(v.value("life-soups"))
	v.page.MustReload()
	v.eventually("the search carries on", beyond(done))
	v.click("life-search-run")

	v.follow("#/things")
	v.until("thing", "B3/S23 C1 k_test")
	v.find(`[data-value="B3/S23 C1 k_test"] a`).MustEval(`() => this.click()`)
	v.eventually("the search is back", beyond(done))
}

func TestLifeCollisions(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/life?pattern=glider", "life-population")
	v.until("life-population", "5")
	v.lifeUnfold()
	v.click("life-collide")
	v.until("life-collisions", "71")
	v.checkAccess()
	v.screenshot("life-collisions")
	v.choose("life-collider-2", "Block")
	v.until("life-collisions", "6")
	v.use(phone)
	v.screenshot("life-collisions-phone")
	v.click("life-collision")
	v.until("life-population", "9")
}
