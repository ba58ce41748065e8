package model

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// user is somebody with the arena open in one tab. It stands in for the screen.
type user struct {
	*Model
	t       tabtest.T
	browser *tabtest.Browser
	page    *tabtest.Page
}

func (u *user) Redraw()         {}
func (u *user) TabShown()       {}
func (u *user) MatchChanged()   {}
func (u *user) Visit(link.Link) {}

func (u *user) Every(interval time.Duration, tick func()) (stop func()) {
	var cancel, wait func()
	wait = func() {
		cancel = u.page.After(interval, func() {
			wait()
			tick()
		})
	}
	wait()
	return func() { cancel() }
}

// arrive opens an address in a new browser.
func arrive(t tabtest.T, address string) *user {
	u := openTab(t, tabtest.NewBrowser(t), address)
	u.page.Settle()
	return u
}

func openTab(t tabtest.T, browser *tabtest.Browser, address string) *user {
	u := &user{t: t, browser: browser, page: browser.Open()}
	u.goTo(address)
	return u
}

// goTo mounts the screen anew, as a link within the app or a change of language does. The worker has not answered yet afterwards.
func (u *user) goTo(address string) {
	if u.Model != nil {
		u.Close()
	}
	u.page.Address, u.Model = address, New(u.page.Tab, u)
	u.page.Tab.Notices.Clear()
	u.page.Tab.Notices.Hush()
	u.Open(link.Parse(address), true)
	for !u.Ready && u.page.Step() {
	}
}

// reload loads the page again at once, at whatever the address has become.
func (u *user) reload() {
	u.page.Leave()
	address := u.page.Address
	u.page, u.Model = u.browser.Open(), nil
	u.goTo(address)
}

func (u *user) openFiles(files ...arena.File) {
	var picked []intake.File
	for _, f := range files {
		picked = append(picked, intake.InMemory(f.Name, []byte(f.Text)))
	}
	u.Files.Open(picked)
	u.page.Settle()
}

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatalf("%v", err)
	}
}

func (u *user) expect(what string, got, want any) {
	u.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		u.t.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func (u *user) expectSeats(want string) {
	u.t.Helper()
	var names []string
	for _, r := range u.Lineup().Seats {
		names = append(names, r.Name())
	}
	u.expect("the seats", strings.Join(names, ","), want)
}

func (u *user) expectRefusal(code problem.Code) *notice.Message {
	u.t.Helper()
	refusal := u.page.Tab.Notices.Refusal()
	if refusal == nil || !errors.Is(refusal.Cause, problem.New(code)) {
		u.t.Fatalf("the refusal is %+v, want %s", refusal, code)
	}
	return refusal
}

func (u *user) expectNews(part string) *notice.Message {
	u.t.Helper()
	news := u.page.Tab.Notices.News()
	if news == nil || !strings.Contains(news.Text, part) {
		u.t.Fatalf("the news is %+v, want %q in it", news, part)
	}
	return news
}

// newRover makes a rover, which then is in the editor.
func (u *user) newRover(class, act string) *lineup.Rover {
	u.t.Helper()
	u.must(u.Rovers.New(class, ""))
	u.Editor.Type(roverFile(class, act).Text)
	return u.Editor.Rover()
}

func (u *user) finish() {
	u.Watch(u.Player.Finish)
	u.page.Settle()
}

func (u *user) paint(x, y int) {
	u.Painter.BeginStroke(arena.Point{X: x, Y: y})
	u.Painter.EndStroke()
}

func (u *user) startMission(id string) {
	u.Missions.Start(id)
}

func (u *user) linkTo(p Parcel) string {
	u.t.Helper()
	to, err := arenalink.Link(p.Payload, false)
	u.must(err)
	return to.String()
}

// roverFile has the body of act() on line 3.
func roverFile(class, act string) arena.File {
	return arena.File{Name: class + ".java", Text: "public class " + class + " extends Rover {\npublic void act() {\n" + act + "\n}\n}\n"}
}

func fileOf(p Parcel) arena.File { return arena.File{Name: p.Name, Text: string(p.Data)} }

// describe says all that decides a line-up. It leaves out the code, which Undo does not take back.
func describe(l lineup.Lineup) string {
	text := fmt.Sprintf("%q %v %v %d %q %q %q", l.Map.Text, l.OnMap, l.Rules, l.Seed, l.Mission, l.Title, l.Brief)
	for _, r := range l.Seats {
		text += " " + r.Class
	}
	for _, step := range l.Recording.Steps {
		text += fmt.Sprint(" ", *step)
	}
	return text + strings.Join(l.Recording.Input, "\n")
}
