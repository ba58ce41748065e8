package e2e

import "testing"

func TestThePanelComesAfterTheStageAndMovesNothing(t *testing.T) {
	t.Parallel()
	const stage = `JSON.stringify(document.querySelector(".stage").getBoundingClientRect())`
	for _, d := range []device{desktop, tablet, phone} {
		v := visit(t, d)
		v.beforeEachLoad(`new MutationObserver((_, observer) => {
			if (!document.querySelector(".stage")) return;
			window.first = document.querySelector(".exhibit > .panel:empty") ? ` + stage + ` : "there with the panel";
			observer.disconnect();
		}).observe(document, {childList: true, subtree: true})`)
		for link, inPanel := range map[string]string{"#/life": "life-rule", "#/arena": "arena-tab-code"} {
			v.open(link, inPanel)
			first, now := v.page.MustEval(`() => first`).Str(), v.page.MustEval(`() => `+stage).Str()
			if first != now {
				t.Errorf("%s at a width of %d: the stage was %s, and is %s", link, d.width, first, now)
			}
		}
	}
}

func TestWhatWasReadAtTheStartDoesNotHideAnotherTabsWork(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/life?collide=1", "life-collider-1") // which has no use for the boards
	other := v.newTab()
	other.open("#/life", "life-open")
	other.upload("life-open", file{"row.rle", "x = 7, y = 1\n7o!"})
	other.untilStored("row.rle")
	v.page.MustActivate()
	v.follow("#/life")
	v.until("life-source", "row.rle")
}
