// Package stage is the large part of the arena's screen: the board, the scores, the
// result and the transport bar. On the Map tab the board is the one that is painted on.
package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arena/pad"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/course/goals"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// spokenRovers is how many rovers' places are read aloud after a step.
const spokenRovers = 4

// Stage renders with every frame of a match.
type Stage struct {
	view  *view.View
	paint painting
	hand  *pad.Hand
}

// New returns the stage of a view.
func New(v *view.View) *Stage {
	return &Stage{view: v, paint: painting{painter: v.Painter}, hand: pad.NewHand(v)}
}

func (s *Stage) isPainting() bool { return s.view.Tab() == model.MapTab }

// UI renders the stage.
func (s *Stage) UI() []app.UI {
	v, p := s.view, s.view.Player
	l := v.Lineup()
	picture := &board.Board{
		State: p.State, Glide: int(p.Glide.Milliseconds()), Trails: p.Frame.Trails, Cursor: v.Match.Probe, Handle: "arena-board",
	}
	if project := l.Project(); project != nil {
		picture.Project = project.Project
	}
	field := app.Div().Class("arena-field").ID("arena-field")
	switch {
	case s.isPainting():
		s.paint.takeOver(picture, field)
	case v.Trying.IsPossible():
		s.hand.TakeOver(picture, field)
	default:
		field.OnClick(s.probeCell)
	}
	if l.Mission != "" && !s.isPainting() {
		picture.Signs = goals.Signs(l.Task.Trials[l.Trial])
	}
	picture.Label = i18n.T("arena.stage.board", picture.State.Board.Width, picture.State.Board.Height, len(l.Seats))
	scores := &board.Scoreboard{State: picture.State, Authors: v.Authors()}
	if l.Rules.Name != lineup.Practice {
		scores.Battery = l.Rules.Battery
	}
	return []app.UI{v.BriefingOn(view.OnStage), app.Div().Class("arena-stage").Body(
		field.Body(picture, app.P().Class("arena-probe").DataSet("testid", "arena-probe").Text(s.probed())),
		app.Div().Class("arena-side").Body(
			widget.Slot(!s.isPainting(), func() app.UI { return card(v) }),
			widget.Slot(l.Project() == nil, func() app.UI { return scores }),
		),
		widget.Slot(s.hand.ShowsPad(), s.hand.Pad),
		app.P().Class("unseen").Role("status").Text(s.status()),
	)}
}

func cellOf(ctx app.Context, e app.Event) arena.Point {
	return board.CellAt(ctx.JSSrc().Get("firstElementChild"), e)
}

func (s *Stage) probeCell(ctx app.Context, e app.Event) {
	s.view.Match.ToggleProbe(cellOf(ctx, e), s.view.Player.State.Board)
}

// probed says where the probed cell is, as getX and getY count, and how much water it has.
func (s *Stage) probed() string {
	at, ground := s.view.Match.Probe, s.view.Player.State.Board
	if at == nil || s.isPainting() || at.X >= ground.Width || at.Y >= ground.Height {
		return ""
	}
	text := "x = " + strconv.Itoa(at.X) + ", y = " + strconv.Itoa(at.Y)
	if cell := ground.Cells[at.Y*ground.Width+at.X]; cell.Rock && s.view.Player.State.Scene == nil {
		text += " · " + i18n.T("arena.stage.rock", cell.Water)
	}
	return text
}

// status is read aloud. It is silent while the match plays.
func (s *Stage) status() string {
	p := s.view.Player
	switch {
	case s.isPainting():
		return s.paint.describeCursor()
	case s.hand.DescribeCursor() != "":
		return s.hand.DescribeCursor()
	case p.Playing() || p.Frame.Round == 0:
		return ""
	case p.AtEnd():
		return headline(s.view)
	}
	text, names := i18n.T("arena.stage.round", p.Frame.Round)+".", s.view.Names()
	for seat, r := range p.State.Rovers[:min(len(p.State.Rovers), spokenRovers)] {
		if !r.Off && seat < len(names) {
			text += " " + names[seat] + ": " + board.Whereabouts(r)
		}
	}
	return text
}

// Transport returns the bar below the stage.
func (s *Stage) Transport() widget.Transport {
	v, p := s.view, s.view.Player
	empty := len(v.Lineup().Seats) == 0
	round, length := p.Position(), i18n.Number(strconv.Itoa(p.Played))
	if p.Outcome == nil {
		length = "…"
	}
	watch := func(command func()) func() { return func() { v.Watch(command) } }
	return widget.Transport{
		Playing: p.Playing(), PlayTestID: "arena-play", Disabled: empty,
		OnReset: watch(p.Rewind), OnBack: watch(p.Back), OnPlay: watch(p.Toggle), OnStep: watch(p.Forward),
		Buttons: []app.UI{view.Tool(i18n.T("arena.stage.finish"), "finish", "arena-finish", empty, watch(p.Finish))},
		Timeline: widget.Slider{
			Label: i18n.T("arena.stage.timeline"), HideLabel: true, Disabled: empty, TestID: "arena-timeline",
			Value: round, Max: max(1, p.Played, round), Text: i18n.Number(strconv.Itoa(round)) + " / " + length,
			OnInput: func(round int) { v.Watch(func() { p.Jump(round) }) },
		}.UI().DataSet("testid", "arena-round").DataSet("value", p.Frame.Round),
		Speed: widget.Slider{
			Value: p.Speed, Max: len(player.Speeds) - 1, Text: i18n.T("arena.stage.speed", player.Speeds[p.Speed]),
			TestID: "arena-speed", OnInput: v.SetSpeed,
		},
		OnShare: func() { v.Share(v.Sharing.Match()) },
	}
}
