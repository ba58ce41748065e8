package editor

import (
	"strconv"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Entry is one name of the rover API, as the editor's help.js takes it.
type Entry struct {
	Name      string   `json:"name"`
	Signature string   `json:"signature"`
	Cost      string   `json:"cost"`
	Help      string   `json:"help"`
	Words     []string `json:"words"`
	Preferred bool     `json:"preferred"`

	Command bool `json:"-"`
}

// API lists the rover API under its names in both languages.
func API(rules arena.RuleSet) []Entry {
	var entries []Entry
	for _, call := range arena.API(rules) {
		german := i18n.Current() == "de"
		add := func(name string, params []string, inGerman bool) {
			entries = append(entries, Entry{
				Name: name, Signature: call.Result + " " + name + "(" + strings.Join(params, ", ") + ")", Cost: costOf(call),
				Help: i18n.T(call.Doc), Words: wordsOf(call, inGerman), Preferred: inGerman == german, Command: call.Command,
			})
		}
		if german || call.German != call.English {
			add(call.German, call.Params, true)
		}
		if !german || call.German != call.English {
			add(call.English, call.EnglishParams, false)
		}
	}
	return entries
}

func costOf(call arena.Call) string {
	switch {
	case !call.Command:
		return i18n.T("arena.code.free")
	case call.Cost < 0:
		return i18n.T("arena.code.gain", -call.Cost)
	}
	return i18n.T("arena.code.cost", call.Cost)
}

// wordsOf lists the strings that a call's last argument may be.
func wordsOf(call arena.Call, german bool) []string {
	words := [2][]string{{}, {}}
	switch call.English {
	case "turn":
		words = [2][]string{{"left", "right"}, {"links", "rechts"}}
	case "hillAt", "roverAt":
		words = [2][]string{{"front", "left", "right"}, {"vorne", "links", "rechts"}}
	case "convertWater":
		words = [2][]string{{"minerals", "energy"}, {"mineralien", "energie"}}
	}
	if german {
		return words[1]
	}
	return words[0]
}

// Example is a call that compiles.
func (e Entry) Example() string {
	var arguments []string
	_, params, _ := strings.Cut(strings.TrimSuffix(e.Signature, ")"), e.Name+"(")
	for i, param := range strings.Split(params, ", ") {
		switch {
		case strings.HasPrefix(param, "int"):
			arguments = append(arguments, strconv.Itoa(10*(i+1)))
		case len(e.Words) > 0:
			arguments = append(arguments, `"`+e.Words[0]+`"`)
		case param != "":
			arguments = append(arguments, `""`)
		}
	}
	return e.Name + "(" + strings.Join(arguments, ", ") + ")" + widget.When(strings.HasPrefix(e.Signature, "void"), ";")
}
