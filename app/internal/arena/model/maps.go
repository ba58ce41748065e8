package model

import (
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// The size that a map has by tradition.
const (
	usualWidth  = 20
	usualHeight = 18
)

// Maps chooses, makes, renames and deletes maps, and edits them as a whole.
type Maps struct {
	doc     *document
	painter *Painter
}

// MapTitle returns a map's name in the user's language.
func MapTitle(m lineup.Map) string {
	if m.Record != nil {
		return m.Record.Name
	}
	if arenalink.IsBuiltinMap(m.File) {
		return i18n.T("arena.builtin.map." + m.Name)
	}
	if i := course.Builtin().TaskIndex(m.Name); i >= 0 {
		return course.Builtin().Tasks[i].Title
	}
	return m.Name
}

// Choose makes a map the match's.
func (c *Maps) Choose(m lineup.Map) {
	c.doc.changeTerms(func(l *lineup.Lineup) error {
		l.Map, l.OnMap = m, true
		*l = l.WithLatestMap()
		return nil
	})
}

// New begins an empty map. Like a generated one, it is stored once it is painted on.
func (c *Maps) New() {
	if m, err := arena.NewMap(usualWidth, usualHeight); !c.doc.failed(err) {
		c.Choose(lineup.Map{File: arena.File{Name: i18n.T("arena.paint.new"), Text: m.String()}})
	}
}

// Landscape returns what Generate is to make. Its size is that of the present map.
func (c *Maps) Landscape() arena.Landscape {
	l := c.doc.state.Landscape
	l.Width, l.Height = c.painter.Size()
	return l
}

// SetLandscape changes what Generate is to make.
func (c *Maps) SetLandscape(l arena.Landscape) {
	c.doc.state.Landscape = l
	c.doc.save()
	c.doc.revise()
}

// Generate makes a map from the landscape and its seed.
func (c *Maps) Generate() {
	l := c.Landscape()
	if m, err := arena.GenerateMap(l); !c.doc.failed(err) {
		c.Choose(lineup.Map{File: arena.File{Name: i18n.T("arena.paint.generated-name", l.Seed), Text: m.String()}})
	}
}

// Resize cuts the map or fills it up with empty cells.
func (c *Maps) Resize(width, height int) {
	if m, err := c.painter.terrain.Resized(width, height); !c.doc.failed(err) {
		c.doc.changeTerms(c.doc.rewriteMap(c.painter.textOf(m)))
	}
}

// rewriteMap returns the edit that gives the map another text. A map that is not the user's own is copied first.
func (d *document) rewriteMap(text string) func(*lineup.Lineup) error {
	return func(l *lineup.Lineup) error {
		if _, _, err := arena.ParseMap(text); err != nil || text == l.Map.Text {
			return err
		}
		if title := MapTitle(l.Map); l.Map.Record == nil && title != l.Map.Name {
			l.Map.Name = i18n.T("arena.paint.copy-name", title)
		}
		if l.Map.Text, l.OnMap = text, true; l.Map.Record == nil {
			l.Map = d.Library.SaveMap(l.Map)
		}
		return nil
	}
}

// Text returns the map as text, or what the user has typed if that is no map yet.
func (c *Maps) Text() string {
	if draft := c.doc.state.MapText; draft != nil {
		return *draft
	}
	return c.doc.Lineup().Map.Text
}

// Remark returns the error in the text, or else its first warning, or nil.
func (c *Maps) Remark() error {
	if draft := c.doc.state.MapText; draft != nil {
		_, _, err := arena.ParseMap(*draft)
		return err
	}
	if warnings := c.painter.warnings; len(warnings) > 0 {
		return warnings[0]
	}
	return nil
}

// Type follows the text as it is typed, for as long as it is a map. A mission's cannot be typed in.
func (c *Maps) Type(text string) {
	d := c.doc
	if d.Lineup().Mission != "" {
		return
	}
	if _, _, err := arena.ParseMap(text); err != nil {
		d.state.MapText = &text
		d.claim()
	} else {
		d.state.MapText = nil
		d.changeInGroup("map text", d.rewriteMap(text))
	}
	d.revise()
}

// Rename gives the map another name, and so makes it one of the user's own.
func (c *Maps) Rename(name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return problem.New("arena.paint.no-name")
	}
	d := c.doc
	if m := d.Lineup().Map; m.Record != nil {
		m.Record.Name = name
		d.Library.SaveMap(m)
		d.claim()
		d.revise()
		return nil
	}
	d.changeTerms(func(l *lineup.Lineup) error {
		l.Map.Name = name
		l.Map = d.Library.SaveMap(l.Map)
		return nil
	})
	return nil
}

// Delete moves the map, if it is the user's own, to the waste basket.
func (c *Maps) Delete() {
	next, record := c.doc.state.Setup, c.doc.Lineup().Map.Record
	if record == nil {
		return
	}
	standIn := c.doc.Library.First().Map
	next.Lineup.Map = standIn
	c.doc.remove(record, next, func(l *lineup.Lineup) {
		if l.Map == standIn {
			l.Map = lineup.MapOf(record)
		}
	}, func() {})
}
