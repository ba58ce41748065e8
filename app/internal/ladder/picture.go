package ladder

import (
	"fmt"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/ladder"
)

// smallestFont is in pixels. Browsers may refuse smaller text, so below it the picture is shrunk instead.
const smallestFont = 12

// picture shows a frame as large as its box allows.
type picture struct {
	app.Compo
	Frame  ladder.Frame
	TestID string

	width, height float64
	fitted        int // the ladder's height that the font was sized for
	stops         browser.Stops
}

func (p *picture) OnMount(app.Context) {
	p.stops.Add(browser.OnResize(p.JSValue(), func(width, height float64) {
		p.width, p.height = width, height
		p.fit()
	}))
}

func (p *picture) OnUpdate(app.Context) {
	if p.fitted != p.Frame.Height && p.width > 0 {
		p.fit()
	}
}

func (p *picture) OnDismount() { p.stops.StopAll() }

// fit sizes the font. A character is half as wide as high, so the picture is a
// square. Whole pixels for each character keep the strokes joined.
func (p *picture) fit() {
	p.fitted = p.Frame.Height
	wanted := max(1, min(p.width, p.height)) / float64(p.Frame.Height+1)
	size := max(smallestFont, 2*math.Floor(min(wanted, 160)/2))
	style := p.JSValue().Get("style")
	style.Call("setProperty", "--size", fmt.Sprint(size, "px"))
	style.Call("setProperty", "--shrink", fmt.Sprint(min(1, wanted/size)))
}

func (p *picture) Render() app.UI {
	before, after := p.Frame.Around()
	return app.Div().Class("ladder-picture").Body(
		app.Pre().Role("img").Aria("label", i18n.T("ladder.picture", p.Frame.Height)).DataSet("testid", p.TestID).
			Body(app.Text(before), app.Span().Class("arc").Text(p.Frame.Arc), app.Text(after)),
	)
}

// Miniature is the ladder on the start page.
type Miniature struct {
	app.Compo
	index int
	stops browser.Stops
}

// OnMount starts the sparks.
func (m *Miniature) OnMount(ctx app.Context) {
	if !browser.ReducedMotion() {
		m.stops.Add(browser.Every(150*time.Millisecond, func() {
			m.index++
			ctx.Update()
		}))
	}
}

// OnDismount stops them.
func (m *Miniature) OnDismount() { m.stops.StopAll() }

// Render begins with an arc half way up, which is the picture that stays under reduced motion.
func (m *Miniature) Render() app.UI {
	return &picture{Frame: settings{height: 7, seed: 2}.ladder().Frame(m.index + 5)}
}
