package life

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// insight holds the answers of Identify and Census, until an edit outdates them.
type insight struct {
	identity *protocol.LifeIdentity
	census   *protocol.LifeCensus
	found    int // counts the objects found, so that each click finds another
	search   *worker.Request
}

func (t *session) outdateInsight() {
	if t.insight != (insight{}) {
		t.insight.search.Cancel()
		t.insight = insight{}
		t.render()
	}
}

// search runs one of the engine's searches in place of any earlier one.
func search[Out any](t *session, label string, call protocol.Call[protocol.LifeQuery, Out], query protocol.LifeQuery, found func(Out)) {
	if !t.ready {
		return
	}
	t.insight.search.Cancel()
	t.insight.search = run(t, label, call, query, func(out Out, err error) {
		if err != nil {
			t.refuse(err, nil)
			return
		}
		found(out)
		t.render()
	})
}

func (t *session) identify() {
	t.insight.identity = nil
	search(t, "life.task.identify", protocol.LifeIdentify, protocol.LifeQuery{}, func(identity protocol.LifeIdentity) {
		t.insight.identity = &identity
		t.reveal("life-identity")
	})
}

func (t *session) takeCensus() {
	t.insight.census = nil
	search(t, "life.task.census", protocol.LifeCount, protocol.LifeQuery{}, func(census protocol.LifeCensus) {
		t.insight.census = &census
		t.reveal("life-census-result")
	})
}

// reveal brings an answer in the panel into sight, once it has been rendered.
func (t *session) reveal(handle string) {
	t.sheetOpen = true
	browser.After(afterRender, func() {
		if t.mounted() {
			answer := t.element(handle)
			answer.Call("closest", "details").Set("open", true)
			answer.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

// find goes to the generation of the census, and there selects one of an object's kind.
func (t *session) find(object protocol.LifeObject) {
	if len(object.Places) == 0 {
		return
	}
	place := object.Places[t.insight.found%len(object.Places)]
	t.insight.found++
	t.jump(protocol.LifeJourney{Way: protocol.LifeTo, Generation: t.insight.census.Generation}, func() {
		view := protocol.LifeFit(place, t.camera.Canvas)
		view.Zoom = min(view.Zoom, 3.6) // so that its surroundings show too
		t.lookFrom(view)
		t.selectArea(&place)
	})
}

// toggleChase follows the selection, or the board, if that is a spaceship, and otherwise keeps all cells in view.
func (t *session) toggleChase() {
	chase := &t.frames.chase
	if chase.on {
		t.lookFrom(t.camera.View)
		return
	}
	search(t, "life.task.identify", protocol.LifeIdentify, protocol.LifeQuery{Quick: true}, func(ship protocol.LifeIdentity) {
		if ship.Kind != protocol.LifeSpaceship {
			t.lookFrom(t.camera.View)
			chase.on = true
			page.Tab().Notices.Tell(i18n.T("life.view.follow-all"))
			return
		}
		t.camera.Centre(*ship.Area)
		t.lookFrom(t.camera.View)
		chase.on, chase.drift = true, &protocol.LifeDrift{Way: protocol.LifeCellAt(ship.DX, ship.DY), Period: ship.Period, Since: ship.Since}
		t.selectArea(nil)
	})
}

func (t *session) insightSection() app.UI {
	overlay := func(overlay protocol.LifeOverlay, label string) widget.Option {
		return widget.Option{Value: strconv.Itoa(int(overlay)), Label: i18n.T(label)}
	}
	return widget.Section(i18n.T("life.insight.title"), true,
		widget.Tabs{
			Label: i18n.T("life.overlay.label"), Value: strconv.Itoa(int(t.options.overlay)), TestID: "life-overlay",
			Options: []widget.Option{
				overlay(protocol.LifeNoOverlay, "life.overlay.none"), overlay(protocol.LifeFates, "life.overlay.fates"), overlay(protocol.LifeAges, "life.overlay.ages"),
			},
			OnChange: func(value string) { t.setOverlay(protocol.LifeOverlay(value[0] - '0')) },
		}.UI(),
		widget.Slot(t.options.overlay != protocol.LifeNoOverlay, t.legend),
		widget.Row(
			t.button("life.identify.button", "search", "life-identify", t.identify),
			t.button("life.census.button", "", "life-census", t.takeCensus),
		),
		t.identityCard(),
		t.censusList(),
	)
}

func (t *session) legend() app.UI {
	key := func(class, label string) app.UI { return app.Span().Class("life-key", class).Text(i18n.T(label)) }
	if t.options.overlay == protocol.LifeAges {
		return widget.Row(key("young", "life.overlay.young"), key("old", "life.overlay.old"))
	}
	return widget.Row(key("born", "life.overlay.born"), key("doomed", "life.overlay.doomed"), key("alive", "life.overlay.stays"))
}

func (t *session) identityCard() app.UI {
	card := app.Div().Class("life-answer").Role("status").DataSet("testid", "life-identity")
	identity := t.insight.identity
	if identity == nil {
		return card
	}
	return card.DataSet("value", identity.Code).DataSet("kind", string(identity.Kind)).Body(
		app.H3().Text(objectName(*identity)),
		app.P().Text(describe(*identity)),
		app.Span().Class("life-code").Text(identity.Code),
	)
}

// objectName returns the name of something found, or else its kind.
func objectName(identity protocol.LifeIdentity) string {
	if identity.Pattern != "" {
		return classicName(identity.Pattern)
	}
	return i18n.T(string(identity.Kind))
}

func describe(identity protocol.LifeIdentity) string {
	switch identity.Kind {
	case protocol.LifeStillLife:
		return i18n.T("life.identify.still-life")
	case protocol.LifeOscillator:
		return i18n.T("life.identify.oscillator", identity.Period)
	case protocol.LifeSpaceship:
		return i18n.T("life.identify.spaceship", identity.Period, notation.Speed(identity.DX, identity.DY, identity.Period), direction(identity.DX, identity.DY))
	case protocol.LifeSettles:
		return i18n.T("life.identify.settles", identity.Generation, identity.Population)
	case protocol.LifeDiesOut:
		return i18n.T("life.identify.dies-out", identity.Generation)
	case protocol.LifeUnsettled:
		if identity.Gain > 0 {
			return i18n.T("life.identify.grows", identity.Generation, identity.Gain, identity.Period)
		}
		return i18n.T("life.identify.unsettled", identity.Generation)
	}
	return i18n.T("life.identify.empty")
}

func direction(dx, dy int64) string {
	third := func(d int64) int64 { return max(-1, min(1, d)) + 1 }
	return [3][3]string{
		{"life.direction.north-west", "life.direction.north", "life.direction.north-east"},
		{"life.direction.west", "", "life.direction.east"},
		{"life.direction.south-west", "life.direction.south", "life.direction.south-east"},
	}[third(dy)][third(dx)]
}

func (t *session) censusList() app.UI {
	list := app.Div().Class("life-answer").DataSet("testid", "life-census-result")
	census := t.insight.census
	if census == nil {
		return list
	}
	rows := []app.UI{app.P().Role("status").Text(describe(census.LifeIdentity))}
	for _, object := range census.Objects {
		name := objectName(object.LifeIdentity)
		if object.Pattern == "" {
			name += " " + object.Code
		}
		rows = append(rows, app.Button().Type("button").Class("button quiet life-object").Attr("title", i18n.T("life.census.find")).
			DataSet("testid", "life-object").DataSet("value", strconv.Itoa(object.Count)+" "+object.Code).
			OnClick(widget.Click(func() { t.find(object) }), widget.Fresh()).
			Body(thumbnail(object.Thumbnail), app.Span().Class("life-count").Text(i18n.T("life.census.count", object.Count)), app.Span().Text(name)))
	}
	if census.Others > 0 {
		rows = append(rows, widget.Note(i18n.T("life.census.others", census.Others)))
	}
	return list.Body(rows...)
}
