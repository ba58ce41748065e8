package model_test

import (
	"testing"
	"time"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/link"
)

// hiddenScreen paints nothing, and so gets no picture.
type hiddenScreen struct{ *screen }

func (hiddenScreen) NextFrame(func(time.Duration)) func() { return func() {} }

func TestThePanelWaitsForTheFirstPictureButNotForLong(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		s := newSite(t)
		page := s.Open()
		m := model.New(page.Tab, s)
		if shown := (&screen{page: page}); hidden {
			m.Attach(hiddenScreen{shown}, link.Parse(glider))
		} else {
			m.Attach(shown, link.Parse(glider))
		}
		same(t, "a panel at once", m.Layout.HasPanel(), false)
		page.Wait(50 * time.Millisecond)
		same(t, "a panel after some frames", m.Layout.HasPanel(), !hidden)
		page.Wait(time.Second)
		same(t, "a panel after a second", m.Layout.HasPanel(), true)
	}
}
