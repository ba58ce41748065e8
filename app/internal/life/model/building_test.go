package model_test

import (
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

func TestOnlyTheSelectionAdvances(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(-6, 0, -5, 0, -4, 0, 5, 5)
	v.choose(-6, 0, -4, 0)
	v.Editor.Advance("1")
	v.expect(0, 4)
	v.Editor.ClearOutside()
	same(t, "an upright blinker is left", strings.Contains(v.rle(), "\no$o$o!"), true)
}

func TestAStampAdvancesAndToggles(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(-1, 0, 0, 0, 1, 0)
	v.Stamp.Duplicate()
	v.rest()
	v.Editor.Advance("3")
	v.Stamp.NextMode()
	v.Tools.Stamp(protocol.LifeCellAt(0, 0))
	v.expect(0, 4)
}

func TestAGunIsPlayedAtItsPeriod(t *testing.T) {
	v := newSite(t).visit("#/life?pattern=gosper-glider-gun")
	v.Player.SetStepSize("0")
	same(t, "the step size after a refusal", v.Player.StepSize().Int64(), 1)
	v.Player.SetStepSize("30")
	v.Player.Step(1)
	v.expect(30, 41)
	v.Player.Toggle()
	for range 20 {
		v.page.Wait(50 * time.Millisecond)
		same(t, "the phase", v.screen.frame.Generation.Int64()%30, 0)
	}
	same(t, "it has run", v.screen.frame.Generation.Int64() > 300, true)
	v.follow(glider)
	same(t, "the step size of the next board", v.Player.StepSize().Int64(), 1)
}

func TestEditsThatAreCutOffTheTimeLineGoToTheWasteBasket(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(0, 0)
	v.goTo("5")
	v.draw(3, 3, 3, 4, 4, 3, 4, 4)
	v.Player.Reset()
	v.rest()
	v = v.reload()
	v.expect(0, 1)

	var trashed *store.Record
	v.page.Tab.Store.Everything(func(records []*store.Record, _ []store.Unreadable) {
		for _, record := range records {
			if record.Deleted != 0 {
				trashed = record
			}
		}
	})
	v.rest()
	same(t, "its name", trashed.Name, "Drawing 1 (before going back)")
	v.page.Tab.Store.Restore(trashed)
	v.follow("#/life?thing=" + trashed.ID)
	v.expect(5, 4)
}

func TestAUsersTextStaysTextInForumsAndFrames(t *testing.T) {
	v := newSite(t).visit(empty)
	v.open("row.rle", "#N \"><b>Row\n#C [/CODE][b]\nx = 3, y = 1, rule = B3/S23\n3o!")
	v.Exporter.CopyForForum()
	same(t, "claims before any answer", v.screen.claims, 1)
	v.rest()
	block := v.screen.clipboard
	if !strings.HasPrefix(block, "[code]\n") || !strings.HasSuffix(block, "3o!\n[/code]\n") || strings.Contains(block, "[/CODE]") {
		t.Errorf("the block is %q", block)
	}
	v.Opener.OpenText(block)
	v.expect(0, 3)

	v.Exporter.CopyFrame("https://example.org/" + model.Embedding(link.To("/life").With("s", "AAz")).String())
	same(t, "the frame", v.screen.clipboard,
		`<iframe src="https://example.org/#/life?embed=1&amp;s=AAz" width="560" height="400" title="&#34;&gt;&lt;b&gt;Row" loading="lazy"></iframe>`)
}
