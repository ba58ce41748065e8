package model_test

import (
	"math/big"
	"slices"
	"strings"
	"time"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/wasm_exec/protocol"
)

const (
	glider = "#/life?rle=bo$2bo$3o!&w=20&h=16"
	empty  = "#/life?w=20&h=16"
)

// site is a browser that can visit the Life screen. It is also the model.Device of all its tabs.
type site struct {
	*tabtest.Browser
	t         tabtest.T
	restoring string
}

func newSite(t tabtest.T) *site { return &site{Browser: tabtest.NewBrowser(t), t: t} }

func (*site) Touch() bool              { return false }
func (*site) ReducedMotion() bool      { return true } // so that the board of a first visit stands still
func (*site) Hidden() bool             { return false }
func (s *site) Restoring() string      { return s.restoring }
func (s *site) SetRestoring(id string) { s.restoring = id }

// visitor is one tab with the Life screen.
type visitor struct {
	*model.Model
	page   *tabtest.Page
	site   *site
	screen *screen
}

// screen notes what the model shows.
type screen struct {
	page      *tabtest.Page
	frame     model.Frame
	clipboard string
	claims    int
	shared    link.Link
}

func (*screen) Render()           {}
func (*screen) Reveal(model.Spot) {}
func (*screen) ShowMoment()       {}
func (*screen) ChooseFiles()      {}

func (s *screen) NextFrame(draw func(time.Duration)) func() {
	return s.page.After(16*time.Millisecond, func() { draw(time.Duration(s.page.Now().UnixNano())) })
}

func (*screen) Measure() protocol.LifeCanvas {
	return protocol.LifeCanvas{Width: 96, Height: 64, Ratio: 1}
}

func (s *screen) ShowFrame(frame model.Frame) { s.frame = frame }

func (s *screen) Share(l link.Link, _ func()) { s.shared = l }

func (s *screen) ClaimClipboard(done func(error)) func(string, error) {
	s.claims++
	return func(text string, err error) {
		if err == nil {
			s.clipboard = text
		}
		done(err)
	}
}

// visit opens a new tab at an address.
func (s *site) visit(address string) *visitor {
	v := &visitor{page: s.Open(), site: s}
	v.Model = model.New(v.page.Tab, s)
	v.follow(address)
	return v
}

// follow goes to a link within the tab.
func (v *visitor) follow(address string) {
	v.Detach()
	v.page.Tab.Notices.Clear()
	v.page.Address, v.screen = address, &screen{page: v.page}
	v.Attach(v.screen, link.Parse(address))
	v.rest()
}

// rest lets a second pass, in which all is drawn and saved.
func (v *visitor) rest() { v.page.Wait(time.Second) }

// reload loads the tab's address afresh, without any time passing before.
func (v *visitor) reload() *visitor {
	v.site.t.Helper()
	v.Opener.PageClosing()
	if v.page.Leave() {
		v.site.t.Fatalf("the browser asked before leaving")
	}
	return v.site.visit(v.page.Address)
}

// draw clicks on cells, given as x, y, x, y…
func (v *visitor) draw(cells ...int64) {
	for cell := range slices.Chunk(cells, 2) {
		v.Tools.Stroke([]protocol.LifeCell{protocol.LifeCellAt(cell[0], cell[1])}, true)
	}
	v.page.Settle()
}

func (v *visitor) choose(x0, y0, x1, y1 int64) {
	v.Tools.Frame(new(protocol.LifeSpan(protocol.LifeCellAt(x0, y0), protocol.LifeCellAt(x1, y1))), true)
	v.page.Settle()
}

func (v *visitor) goTo(generation string) {
	v.Player.GoTo(generation)
	v.rest()
}

// open opens files, given as name, text, name, text…
func (v *visitor) open(files ...string) {
	var named []protocol.LifeNamedFile
	for file := range slices.Chunk(files, 2) {
		named = append(named, protocol.LifeNamedFile{Name: file[0], Data: []byte(file[1])})
	}
	v.Opener.OpenFiles(named)
	v.rest()
}

// rle returns the board's download.
func (v *visitor) rle() string {
	v.site.t.Helper()
	v.page.Downloads = nil
	v.Exporter.Download(protocol.LifeRLE)
	if v.page.Settle(); len(v.page.Downloads) != 1 {
		v.site.t.Fatalf("there is no download, and the refusal is %+v", v.page.Tab.Notices.Refusal())
	}
	return string(v.page.Downloads[0].Data)
}

// expect fails unless the board is at a generation with a population.
func (v *visitor) expect(generation, population int64) {
	v.site.t.Helper()
	v.page.Settle()
	if !v.Board.Ready() {
		v.site.t.Fatalf("there is no board, and the refusal is %+v", v.page.Tab.Notices.Refusal())
	}
	if now := v.Board.Moment(); now.Generation.Cmp(big.NewInt(generation)) != 0 || now.Population.Cmp(big.NewInt(population)) != 0 {
		v.site.t.Fatalf("generation %v has %v cells, want generation %d with %d; the refusal is %+v",
			now.Generation, now.Population, generation, population, v.page.Tab.Notices.Refusal())
	}
}

// press presses a button of the refusal or of the news.
func (v *visitor) press(handle string) {
	v.site.t.Helper()
	for _, message := range []*notice.Message{v.page.Tab.Notices.Refusal(), v.page.Tab.Notices.News()} {
		for i := 0; message != nil && i < len(message.Actions); i++ {
			if message.Actions[i].TestID == handle {
				message.Actions[i].Do()
				v.rest()
				return
			}
		}
	}
	v.site.t.Fatalf("no notice offers %s; the refusal is %+v", handle, v.page.Tab.Notices.Refusal())
}

func (v *visitor) things(kind store.Kind) (records []*store.Record) {
	v.page.Tab.Store.Load(kind, func(found []*store.Record) { records = found })
	v.page.Settle()
	return records
}

// names returns those of the records of a kind, sorted and joined by commas.
func (v *visitor) names(kind store.Kind) string {
	var names []string
	for _, record := range v.things(kind) {
		names = append(names, record.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func same[T comparable](t tabtest.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s:\ngot  %v\nwant %v", what, got, want)
	}
}
