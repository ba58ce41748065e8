// Package bar is the bar below the tournament's stage: the next thing to do, and how far the matches are.
package bar

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Bar describes the bar.
type Bar struct {
	Model                *model.Model
	Projector, SheetOpen bool
	OnProjector, OnSheet func(on bool)
}

// UI renders the bar.
func (b Bar) UI() app.UI {
	watching := b.Model.Final.Leg() != nil
	return app.Div().Class("transport").Role("group").Aria("label", i18n.T("widget.transport")).Body(
		app.Div().Class("transport-buttons").Body(b.mainButton().UI()),
		widget.Slot(!watching, b.progress),
		widget.Slot(watching, b.legControls),
		app.Div().Class("transport-end").Body(
			widget.Button{
				Label: i18n.T("tournament.projector"), Icon: "fullscreen", Compact: true, State: widget.Pressed(b.Projector),
				TestID: "tournament-projector", OnClick: func() { b.OnProjector(!b.Projector) },
			}.UI(),
			widget.Button{
				Label: i18n.T("tournament.plan"), Icon: "settings", State: widget.Pressed(b.SheetOpen),
				Class: "sheet-toggle", TestID: "panel", OnClick: func() { b.OnSheet(!b.SheetOpen) },
			}.UI(),
		),
		app.Span().Class("unseen").Role("status").Text(widget.When(b.Model.Contest().Finished(), b.status())),
	)
}

// mainButton is the next thing to do. Once all is played it only shows the
// result, so that one press too many changes nothing.
func (b Bar) mainButton() widget.Button {
	m, c := b.Model, b.Model.Contest()
	button := func(key, icon, testID string, do func()) widget.Button {
		return widget.Button{Label: i18n.T(key), Icon: icon, Primary: true, Once: true, TestID: testID, OnClick: do}
	}
	switch bracket := c.Bracket(); {
	case m.League.Running():
		return button("tournament.stop", "stop", "tournament-stop", m.League.Stop)
	case bracket.Next != nil:
		next := button("tournament.final.next", "trophy", "tournament-next", m.Final.WatchNext)
		if c.Legs() == 0 {
			next.Label = i18n.T("tournament.final.start")
		}
		next.Disabled = m.Final.Leg() != nil && !m.Final.Leg().Over()
		return next
	case bracket.Champion != arena.Undecided:
		return button("tournament.winner", "trophy", "tournament-winner", func() { m.Show(model.FinalView) })
	case c.Finished():
		return button("tournament.winner", "trophy", "tournament-winner", func() { m.Show(model.StandingsView) })
	}
	start := button("tournament.start", "play", "tournament-start", func() {
		b.OnSheet(false)
		m.League.Start()
	})
	if start.Disabled = !m.League.CanStart(); c.Played() > 0 {
		start.Label = i18n.T("tournament.resume")
	}
	return start
}

func (b Bar) progress() app.UI {
	c := b.Model.Contest()
	return app.Div().Class("transport-timeline tournament-progress").Body(
		app.Span().DataSet("testid", "tournament-status").DataSet("value", b.state()).Text(b.status()),
		app.Progress().Max(max(c.Total(), 1)).Value(c.Played()).Aria("label", i18n.T("tournament.progress")),
	)
}

func (b Bar) state() string {
	switch m := b.Model; {
	case m.Roster.Reading():
		return "reading"
	case m.League.Running():
		return "running"
	case m.Contest().Finished():
		return "finished"
	case m.Contest().Played() > 0:
		return "stopped"
	}
	return "planned"
}

func (b Bar) status() string {
	switch m, c := b.Model, b.Model.Contest(); {
	case m.Roster.Reading():
		return i18n.T("tournament.status.reading")
	case c.Hindrance != nil:
		return i18n.Problem(c.Hindrance)
	case c.Finished():
		return i18n.T("tournament.status.finished", c.Total())
	case m.League.Running() || c.Played() > 0:
		return i18n.T("tournament.status.running", c.Played(), c.Total())
	default:
		return i18n.T("tournament.status.planned", len(c.Players()), c.Total())
	}
}

// legControls take the place of the progress bar while a leg of the final is watched.
func (b Bar) legControls() app.UI {
	final, leg := b.Model.Final, b.Model.Final.Leg()
	play := widget.Button{Label: i18n.T("widget.play"), Icon: "play", IconOnly: true, Disabled: !leg.Ready(), OnClick: final.Play}
	if leg.Playing() {
		play.Label, play.Icon, play.OnClick = i18n.T("widget.pause"), "pause", final.Pause
	}
	round := 0
	if leg.State != nil {
		round = leg.State.Round
	}
	return app.Div().Class("transport-timeline tournament-controls").Body(
		play.UI(),
		widget.Button{
			Label: i18n.T("tournament.leg.finish"), Icon: "finish", IconOnly: true, Disabled: !leg.Ready(),
			TestID: "tournament-finish", OnClick: final.Skip,
		}.UI(),
		widget.Slider{
			Label: i18n.T("widget.speed"), HideLabel: true, Value: final.Speed(), Max: len(model.Speeds) - 1,
			Text: i18n.T("tournament.leg.speed", model.Speeds[final.Speed()]), OnInput: final.SetSpeed,
		}.UI(),
		widget.Readout(i18n.T("tournament.leg.round"), common.Number(round), strconv.Itoa(round), "tournament-round"),
		widget.Button{
			Label: i18n.T("tournament.leg.bracket"), Icon: "trophy", Compact: true, TestID: "tournament-bracket", OnClick: final.Close,
		}.UI(),
	)
}
