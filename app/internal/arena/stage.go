package arena

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

func (d *desk) stage() []app.UI {
	p := d.player
	picture := &board.Board{State: p.state, Glide: int(p.glide.Milliseconds()), Trails: p.frame.Trails, Cursor: d.probe, Handle: "arena-board"}
	if d.tab == mapTab {
		picture.State, picture.Signs, picture.Cursor, picture.Trails = d.painter.preview, d.painter.signs, d.painter.shownCursor(), nil
	}
	picture.Label = i18n.T("arena.stage.board", picture.State.Board.Width, picture.State.Board.Height, len(d.lineup.Seats))
	scores := &board.Scoreboard{State: picture.State}
	if d.lineup.Rules.Name != lineup.Practice {
		scores.Battery = d.lineup.Rules.Battery
	}
	for _, r := range p.setup.Rovers {
		scores.Authors = append(scores.Authors, r.Author)
	}
	return []app.UI{d.briefingOn(onStage), app.Div().Class("arena-stage").Body(
		d.easel().Body(picture, app.P().Class("arena-probe").DataSet("testid", "arena-probe").Text(d.probed())),
		app.Div().Class("arena-side").Body(
			widget.Slot(d.tab != mapTab, d.card),
			scores,
		),
		app.P().Class("unseen").Role("status").Text(d.status()),
	)}
}

// probeCell asks about the cell that was clicked, or stops asking.
func (d *desk) probeCell(ctx app.Context, e app.Event) {
	if at := cellOf(ctx, e); (d.probe == nil || *d.probe != at) && at == d.painter.inside(at) {
		d.probe = &at
	} else {
		d.probe = nil
	}
}

// probed says where the probed cell is, as getX and getY count, and how much water it has.
func (d *desk) probed() string {
	at, ground := d.probe, d.player.state.Board
	if at == nil || d.tab == mapTab || at.X >= ground.Width || at.Y >= ground.Height {
		return ""
	}
	text := "x = " + strconv.Itoa(at.X) + ", y = " + strconv.Itoa(at.Y)
	if cell := ground.Cells[at.Y*ground.Width+at.X]; cell.Rock {
		text += " · " + i18n.T("arena.stage.rock", cell.Water)
	}
	return text
}

// status is read aloud. It is silent while the match plays.
func (d *desk) status() string {
	p := d.player
	switch {
	case d.tab == mapTab:
		return d.painter.describeCursor()
	case p.playing() || p.frame.Round == 0:
		return ""
	case p.atEnd():
		return d.headline()
	}
	text := i18n.T("arena.stage.round", p.frame.Round) + "."
	for _, r := range p.state.Rovers[:min(len(p.state.Rovers), 4)] {
		text += " " + r.Name + ": " + board.Whereabouts(r)
	}
	return text
}

// card is the one thing that most needs saying beside the board.
func (d *desk) card() app.UI {
	p := d.player
	if len(d.lineup.Seats) == 0 {
		return app.Div().Class("arena-card").Body(
			app.P().Text(i18n.T("arena.stage.empty")),
			widget.Row(widget.Button{Label: i18n.T("arena.seats.add"), Icon: "plus", Primary: true, OnClick: d.askForRover}.UI()),
		)
	}
	if p.atEnd() && !p.stale {
		return d.result()
	}
	if p.view.Round > p.played && p.outcome == nil && p.played > 0 && !p.playing() {
		return app.Div().Class("arena-card").Body(widget.Progress(i18n.T("arena.stage.working"), -1, func() { p.jump(p.played) }))
	}
	if broken := d.brokenSeats(); len(broken) > 0 && !p.stale {
		return app.Div().Class("arena-card").Body(broken...)
	}
	return app.Div().Hidden(true)
}

// brokenSeats names the first rover that does not compile, with the way to its error.
func (d *desk) brokenSeats() []app.UI {
	for seat, r := range d.lineup.Seats {
		if d.player.errorAt(seat) != nil {
			return []app.UI{
				app.P().DataSet("testid", "arena-broken").Text(i18n.T("arena.stage.broken", r.Name())),
				widget.Row(action(i18n.T("arena.stage.show-error"), "warning", "arena-show-error", func() { d.showError(seat) })),
			}
		}
	}
	return nil
}

func (d *desk) headline() string {
	outcome := d.player.outcome
	var winners []string
	for _, place := range outcome.Result.Places {
		if place.Winner {
			winners = append(winners, place.Name)
		}
	}
	switch {
	case d.lineup.Mission != "" && outcome.Missing == nil:
		return i18n.T("arena.result.passed")
	case d.lineup.Mission != "":
		return i18n.T("arena.result.not-yet")
	case d.lineup.Rules.Name == lineup.Practice:
		return i18n.T("arena.result.done")
	case len(winners) == 0:
		return i18n.T("arena.result.nobody")
	case len(winners) == 1:
		return i18n.T("arena.result.winner", winners[0])
	}
	return i18n.T("arena.result.tie", strings.Join(winners, ", "))
}

func (d *desk) result() app.UI {
	outcome := d.player.outcome
	var places []app.UI
	for _, place := range outcome.Result.Places {
		places = append(places, app.Li().Class(widget.When(place.Winner, "winner")).Body(
			app.Span().Text(strconv.Itoa(place.Rank)+". "), board.Badge(place.Seat),
			app.Span().Class("arena-place-name").Text(place.Name+" "),
			app.Span().Class("amount minerals").Body(
				widget.Icon(board.Minerals.Icon()), app.Span().Class("unseen").Text(board.Minerals.Label()+" "),
				app.Text(i18n.Number(strconv.Itoa(place.Minerals))+" "),
			),
		))
	}
	why := i18n.T("arena.result.rounds", outcome.Result.Rounds) + " " + i18n.Message(outcome.Result.End)
	passed := d.lineup.Mission != "" && outcome.Missing == nil
	if outcome.Missing != nil {
		why = i18n.Problem(outcome.Missing)
	} else if passed {
		why = i18n.T("arena.result.progress", missionsPassed(), len(arena.Missions()))
	}
	exercise := len(places) == 1 && (d.lineup.Mission != "" || d.lineup.Rules.Name == lineup.Practice)
	return app.Section().Class("arena-card arena-result", widget.When(passed, "passed"), widget.When(!exercise, "ranked")).DataSet("testid", "arena-result").
		Aria("label", i18n.T("arena.result.title")).Body(
		app.H2().Text(d.headline()),
		app.Ol().Class("arena-places").Hidden(exercise).TabIndex(0).Aria("label", i18n.T("arena.result.places")).Body(places...),
		widget.Note(why),
		app.Div().Class("stack").Body(d.brokenSeats()...),
		widget.Row(d.afterwards(outcome.Result, passed)...),
	)
}

// afterwards offers what the user is likely to want at the end of a match.
func (d *desk) afterwards(result arena.Result, passed bool) []app.UI {
	var buttons []app.UI
	if next, ok := missionAfter(d.lineup.Mission); passed && ok {
		buttons = append(buttons, widget.Button{
			Label: i18n.T("arena.learn.next"), Icon: "right", Primary: true, TestID: "arena-next-mission", OnClick: func() { d.startMission(next) },
		}.UI())
	} else if passed {
		buttons = append(buttons, widget.LinkButton(i18n.T("arena.seats.tournament"), "trophy", tournamentLink))
	}
	if r := d.lineup.Seats[0]; r.Record != nil && d.lineup.IsTask() {
		buttons = append(buttons, action(i18n.T("arena.rovers.hand-in"), "link", "", func() { d.handIn(r) }))
	}
	if result.End.Code == "arena.end.returned" {
		buttons = append(buttons, widget.Button{
			Label: i18n.T("arena.result.again"), Icon: "play", Primary: true, TestID: "arena-again", OnClick: d.player.callAgain,
		}.UI())
	}
	if troubles := len(d.player.outcome.Troubles); troubles > 0 {
		buttons = append(buttons, action(i18n.T("arena.result.troubles", troubles), "warning", "arena-troubles", func() { d.showTab(logTab) }))
	}
	return buttons
}

// watching wraps a command of the transport bar: the map painter gives the board back first.
func (d *desk) watching(do func()) func() {
	return func() {
		if d.tab == mapTab {
			d.tab = matchTab
			d.redraw()
		}
		if len(d.lineup.Seats) > 0 {
			do()
		}
	}
}

func (d *desk) transport() widget.Transport {
	p := d.player
	empty := len(d.lineup.Seats) == 0
	round, length := p.round(), i18n.Number(strconv.Itoa(p.played))
	if p.outcome == nil {
		length = "…"
	}
	if p.stop != nil {
		round = p.stop.Round
	}
	return widget.Transport{
		Playing: p.playing(), PlayTestID: "arena-play", Disabled: empty,
		OnReset: d.watching(p.rewind), OnBack: d.watching(p.back), OnPlay: d.watching(p.toggle), OnStep: d.watching(p.forward),
		Buttons: []app.UI{tool(i18n.T("arena.stage.finish"), "finish", "arena-finish", empty, d.watching(p.finish))},
		Timeline: widget.Slider{
			Label: i18n.T("arena.stage.timeline"), HideLabel: true, Value: round, Max: max(1, p.played, round), Disabled: empty, TestID: "arena-timeline",
			Text:    i18n.Number(strconv.Itoa(round)) + " / " + length,
			OnInput: func(round int) { d.watching(func() { p.jump(round) })() },
		}.UI().DataSet("testid", "arena-round").DataSet("value", p.frame.Round),
		Speed: widget.Slider{
			Value: p.speed, Max: len(speeds) - 1, Text: i18n.T("arena.stage.speed", speeds[p.speed]), TestID: "arena-speed", OnInput: d.setSpeed,
		},
		OnShare: d.shareMatch,
	}
}
