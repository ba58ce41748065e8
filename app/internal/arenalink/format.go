package arenalink

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// version is that of the format below. Links hold for good, so a change of meaning needs a new one.
// Version 2 adds the kinds Course and Work, Greenfoot projects and recordings.
// All else is still written as version 1, which every release reads.
const version = 2

func versionOf(p Payload) int {
	if p.Kind == Course || p.Kind == Work || slices.ContainsFunc(p.Rovers, isProject) || !p.Recording.IsEmpty() {
		return version
	}
	return 1
}

func isProject(r arena.Rover) bool { return r.Project != nil }

type document struct {
	Version int            `json:"v"`
	Kind    Kind           `json:"kind"`
	Map     file           `json:"map,omitzero"`
	Rules   string         `json:"rules,omitempty"`
	Numbers map[string]int `json:"numbers,omitempty"`
	Seed    uint64         `json:"seed,omitempty,string"`
	Rovers  []rover        `json:"rovers,omitempty"`
	OnMap   bool           `json:"onMap,omitempty"`
	Title   string         `json:"title,omitempty"`
	Brief   string         `json:"brief,omitempty"`
	Again   int            `json:"again,omitempty"`
	Course  arena.Course   `json:"course,omitzero"`
	Answers Answers        `json:"answers,omitzero"`

	Recording *arena.Recording `json:"recording,omitempty"`
}

type file struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"` // none for a built-in map
}

type rover struct {
	Class  string `json:"class"`
	Author string `json:"author,omitempty"`
	Files  []file `json:"files,omitempty"` // none for a built-in rover

	Project *arena.Project `json:"project,omitempty"`
	Assets  []arena.Asset  `json:"assets,omitempty"`
}

// Marshal returns a payload as the content of a file.
func Marshal(p Payload) []byte {
	d := document{
		Version: versionOf(p), Kind: p.Kind, OnMap: p.OnMap, Map: file{p.Map.Name, p.Map.Text}, Rules: p.Rules.Name,
		Seed: p.Seed, Title: p.Title, Brief: p.Brief, Again: p.Again, Course: p.Course, Answers: p.Answers,
	}
	if !p.Recording.IsEmpty() {
		d.Recording = &p.Recording
	}
	if IsBuiltinMap(p.Map) {
		d.Map.Text = ""
	}
	if named, err := arena.Rules(p.Rules.Name); err == nil {
		d.Numbers = map[string]int{}
		usual := named.Numbers()
		for i, number := range p.Rules.Numbers() {
			if *number.Value != *usual[i].Value {
				d.Numbers[number.Key] = *number.Value
			}
		}
	}
	for _, r := range p.Rovers {
		written := rover{Class: r.Class, Project: r.Project}
		if isProject(r) {
			written.Assets = r.Project.Assets
		}
		if !IsBuiltinRover(r) {
			written.Author = r.Author
			for _, f := range r.Files {
				written.Files = append(written.Files, file{f.Name, f.Text})
			}
		}
		d.Rovers = append(d.Rovers, written)
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // Java is full of < and &
	_ = encoder.Encode(d)        // strings and numbers always encode
	return data.Bytes()
}

// Unmarshal reverses Marshal.
func Unmarshal(data []byte) (Payload, error) {
	var d document
	err := json.Unmarshal([]byte(arena.DecodeFile("", data).Text), &d)
	switch {
	case d.Version > version:
		return Payload{}, problem.New("link.newer")
	case err != nil || !d.wellFormed():
		return Payload{}, problem.New("arena.link.malformed")
	case len(d.Rovers) > arena.MaxSeats:
		return Payload{}, problem.New("arena.screen.too-many-seats", arena.MaxSeats)
	case d.Kind == Course || d.Kind == Work:
		return Payload{Kind: d.Kind, Course: d.Course, Answers: d.Answers}, d.Course.Validate()
	}
	p := Payload{Kind: d.Kind, OnMap: d.OnMap, Seed: d.Seed, Title: d.Title, Brief: d.Brief, Again: d.Again}
	if d.Kind != Rover {
		if p.Map, err = d.Map.asMap(); err != nil {
			return Payload{}, err
		}
	}
	if d.Kind == Match || d.Kind == Task {
		if p.Rules, err = d.ruleSet(); err != nil {
			return Payload{}, err
		}
	}
	for _, written := range d.Rovers {
		r, err := written.asRover()
		if err != nil {
			return Payload{}, err
		}
		if isProject(r) && len(d.Rovers) > 1 {
			return Payload{}, problem.New("arena.project.alone")
		}
		p.Rovers = append(p.Rovers, r)
	}
	if d.Recording != nil {
		p.Recording = *d.Recording
	}
	return p, p.Recording.Validate()
}

func (d document) wellFormed() bool {
	if d.Version < 1 || d.Again < 0 || d.Again > arena.MaxRounds {
		return false
	}
	if d.Recording != nil && (d.Kind != Match || d.Rules != "practice" || len(d.Rovers) == 0) {
		return false
	}
	switch d.Kind {
	case Rover:
		return len(d.Rovers) == 1
	case Map:
		return len(d.Rovers) == 0
	case Course:
		return d.Course.ID != ""
	case Work:
		for _, r := range d.Answers.Rovers {
			if len(r.Files) == 0 {
				return false
			}
		}
		return d.Answers.Course != ""
	}
	return d.Kind == Match || d.Kind == Task
}

func (d document) ruleSet() (arena.RuleSet, error) {
	rules, err := arena.Rules(d.Rules)
	if err != nil {
		return rules, err
	}
	for _, number := range rules.Numbers() {
		if value, changed := d.Numbers[number.Key]; changed {
			*number.Value = value
		}
	}
	return rules, rules.Validate()
}

func (f file) asMap() (arena.File, error) {
	if f.Text == "" {
		return BuiltinMap(f.Name)
	}
	_, _, err := arena.ParseMap(f.Text)
	return arena.File{Name: f.Name, Text: f.Text}, err
}

func (r rover) asRover() (arena.Rover, error) {
	if len(r.Files) == 0 {
		return BuiltinRover(r.Class)
	}
	read := arena.Rover{Class: r.Class, Author: r.Author, Project: r.Project}
	if isProject(read) {
		read.Project.Assets = r.Assets
	}
	for _, f := range r.Files {
		read.Files = append(read.Files, arena.File{Name: f.Name, Text: f.Text})
	}
	return read, nil
}

// BuiltinMap returns the built-in map of a name, in any letter case.
func BuiltinMap(name string) (arena.File, error) {
	var names []string
	for _, m := range arena.BuiltinMaps() {
		if strings.EqualFold(m.Name, name) {
			return m, nil
		}
		names = append(names, m.Name)
	}
	return arena.File{}, problem.New("arena.link.unknown-map", link.Quote(name), strings.Join(names, ", "))
}

// BuiltinRover returns the built-in rover of a class name, in any letter case.
func BuiltinRover(class string) (arena.Rover, error) {
	var names []string
	for _, r := range arena.BuiltinRovers() {
		if strings.EqualFold(r.Class, class) {
			return r, nil
		}
		names = append(names, r.Class)
	}
	return arena.Rover{}, problem.New("arena.link.unknown-rover", link.Quote(class), strings.Join(names, ", "))
}

var builtinRovers = sync.OnceValue(func() []arena.Rover {
	return slices.Concat(arena.BuiltinRoversIn("en"), arena.BuiltinRoversIn("de"))
})

// IsBuiltinMap reports whether a map is a built-in one, unchanged.
func IsBuiltinMap(m arena.File) bool { return slices.Contains(arena.BuiltinMaps(), m) }

// IsBuiltinRover reports whether a rover is a built-in one, unchanged, in either language.
func IsBuiltinRover(r arena.Rover) bool {
	return slices.ContainsFunc(builtinRovers(), func(builtin arena.Rover) bool { return SameRover(builtin, r) })
}

// SameRover reports whether two rovers are equal in class, author and files.
func SameRover(a, b arena.Rover) bool {
	return a.Class == b.Class && a.Author == b.Author && slices.Equal(a.Files, b.Files) && a.Project.Equal(b.Project)
}
