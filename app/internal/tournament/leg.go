package tournament

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/widget"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// speeds are the rounds a second that the slider offers.
var speeds = [...]int{2, 5, 10, 20, 60, 240}

const (
	usualSpeed = 2  // an index into speeds
	frameRate  = 30 // faster speeds skip rounds
)

// leg is a match of the final while the class watches it. Its worker plays it
// to the end at once; the result counts only when the last round has been shown.
type leg struct {
	of      *contest.Contest
	fixture arena.Fixture
	tie     arena.Tie // as it stood before this leg
	ties    int       // in its stage
	client  worker.Client
	changed func()
	counted func(arena.Outcome)

	result *arena.Result
	state  *arena.State
	wanted int  // the round to show next
	asking bool // a frame is on its way
	speed  int
	ticker browser.Stop // nil while paused
}

func (s *Screen) watchNext() {
	c, speed := s.contest, usualSpeed
	if s.leg != nil {
		speed = s.leg.speed
	}
	s.show(finalView)
	bracket := c.Bracket()
	l := &leg{client: *page.Tab().Workers.New(), of: c, fixture: *bracket.Next, speed: speed, changed: s.changed, counted: func(o arena.Outcome) {
		c.Legs = append(c.Legs, o)
		s.save()
	}}
	played := len(c.Legs) / 2 // ties
	for _, stage := range bracket.Stages {
		if played >= 0 && played < len(stage) {
			l.tie, l.ties = stage[played], len(stage)
		}
		played -= len(stage)
	}
	s.leg = l
	fail := func(err error) bool {
		if err != nil && s.leg == l {
			s.closeLeg()
			page.Tab().Notices.Refuse(err)
			s.changed()
		}
		return err != nil
	}
	l.client.OnDeath = func(cause error) { fail(cause) }
	setup := protocol.ArenaSetup{Map: c.Maps[l.fixture.Map].Text, Rules: c.Rules, Seed: l.fixture.Seed, Rovers: c.Rovers(l.fixture)}
	worker.Do(&l.client, protocol.ArenaLoad, setup, func(_ []protocol.ArenaChecked, err error) {
		if fail(err) {
			return
		}
		l.fetch()
		worker.Do(&l.client, protocol.ArenaRun, protocol.ArenaRunRequest{}, func(outcome protocol.ArenaOutcome, err error) {
			if !fail(err) {
				l.result = &outcome.Result
				l.play()
				l.changed()
			}
		})
	})
}

func (s *Screen) closeLeg() {
	if l := s.leg; l != nil {
		s.leg = nil
		l.pause()
		l.client.Close()
	}
}

func (l *leg) over() bool {
	return l.result != nil && l.state != nil && l.state.Round == l.result.Rounds
}

func (l *leg) interval() time.Duration {
	return time.Second / time.Duration(min(speeds[l.speed], frameRate))
}

func (l *leg) play() {
	l.pause()
	l.ticker = browser.Every(l.interval(), func() {
		if !l.asking {
			l.seek(l.wanted + max(1, speeds[l.speed]/frameRate))
		}
	})
}

func (l *leg) pause() {
	if l.ticker != nil {
		l.ticker()
		l.ticker = nil
	}
}

func (l *leg) seek(round int) {
	l.wanted = min(round, l.result.Rounds)
	l.fetch()
}

func (l *leg) fetch() {
	if l.asking || l.over() {
		return
	}
	l.asking = true
	worker.Do(&l.client, protocol.ArenaShow, protocol.ArenaView{Round: l.wanted}, func(frame protocol.ArenaFrame, err error) {
		if l.asking = false; err != nil {
			return
		}
		if l.state = frame.State(); l.over() {
			l.pause()
			l.counted(arena.Outcome{Minerals: []int{l.state.Rovers[0].Minerals, l.state.Rovers[1].Minerals}})
		} else if frame.Round < l.wanted {
			l.fetch()
		}
		l.changed()
	})
}

// score returns a side's minerals over the tie so far, this leg included.
func (l *leg) score(side int) int {
	return l.tie.Minerals[side] + l.state.Rovers[(side+l.tie.Played)%2].Minerals
}

func (s *Screen) watching() bool { return s.leg != nil && s.leg.of == s.contest }

func (s *Screen) legView() app.UI {
	l := s.leg
	if l.state == nil {
		return waiting(i18n.T("tournament.leg.loading"))
	}
	names := []string{s.label(l.fixture.Seats[0]), s.label(l.fixture.Seats[1])}
	versus := i18n.T("tournament.leg.versus", names[0], names[1])
	return app.Section().Class("tournament-leg").Aria("label", versus).Body(
		app.Div().Class("tournament-field").Body(
			&board.Board{State: l.state, Glide: int(l.interval().Milliseconds()), Label: versus, Handle: "tournament-board"},
		),
		widget.Stack(
			app.H3().Text(stageName(l.ties)+" · "+legName(l.tie.Played)),
			&board.Scoreboard{State: l.state, Battery: s.contest.Rules.Battery, Authors: names},
			widget.Note(i18n.T("tournament.leg.score")),
			app.Div().Class("tournament-tie").Body(s.side(l.tie.Sides[0], grouped(l.score(0)), false), s.side(l.tie.Sides[1], grouped(l.score(1)), false)),
			app.P().Class("tournament-verdict").Role("status").Text(s.verdict()),
		),
	)
}

func (s *Screen) verdict() string {
	l := s.leg
	if !l.over() || l.tie.Played == 0 {
		return widget.When(l.over(), i18n.T("tournament.leg.swap"))
	}
	winner := l.tie.Sides[0]
	if l.score(1) > l.score(0) {
		winner = l.tie.Sides[1]
	}
	if l.ties == 1 {
		return i18n.T("tournament.final.champion", s.label(winner))
	}
	return i18n.T("tournament.leg.through", s.label(winner))
}

// legControls take the place of the progress bar.
func (s *Screen) legControls() app.UI {
	l := s.leg
	idle := l.result == nil || l.over()
	play := widget.Button{Label: i18n.T("widget.play"), Icon: "play", IconOnly: true, Disabled: idle, OnClick: l.play}
	if l.ticker != nil {
		play.Label, play.Icon, play.OnClick = i18n.T("widget.pause"), "pause", l.pause
	}
	round := 0
	if l.state != nil {
		round = l.state.Round
	}
	return app.Div().Class("transport-timeline tournament-controls").Body(
		play.UI(),
		widget.Button{
			Label: i18n.T("tournament.leg.finish"), Icon: "finish", IconOnly: true, Disabled: idle, TestID: "tournament-finish",
			OnClick: func() { l.seek(arena.MaxRounds) },
		}.UI(),
		widget.Slider{
			Label: i18n.T("widget.speed"), HideLabel: true, Value: l.speed, Max: len(speeds) - 1,
			Text: i18n.T("tournament.leg.speed", speeds[l.speed]),
			OnInput: func(speed int) {
				if l.speed = speed; l.ticker != nil {
					l.play()
				}
			},
		}.UI(),
		widget.Readout(i18n.T("tournament.leg.round"), grouped(round), strconv.Itoa(round), "tournament-round"),
		widget.Button{Label: i18n.T("tournament.leg.bracket"), Icon: "trophy", Compact: true, TestID: "tournament-bracket", OnClick: s.closeLeg}.UI(),
	)
}
