package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/engines/problem"
)

// TextField is a line of text. Most fields set OnCommit alone.
type TextField struct {
	Label       string
	HideLabel   bool
	Value       string
	Placeholder string
	Numeric     bool // asks touch screens for digits
	Disabled    bool
	AutoFocus   bool // it has the focus when its dialog opens
	Class       string
	TestID      string

	// OnCommit gets what was typed: on Enter, on leaving the field or the page,
	// and before a press elsewhere. The field then shows Value again, so a text
	// that the model refuses never stays.
	OnCommit func(string)
	// OnInput gets each keystroke, as a search needs.
	OnInput func(string)
	// OnEnter is for a field that is a command, such as "go to", which leaving it must not give.
	OnEnter func(string)
	// Silent leaves it to OnEnter to ask for a render, which would take time from the work that it starts.
	Silent bool
}

// UI renders the field with its label.
func (f TextField) UI() app.HTMLLabel {
	input := TextInput(f.Value).Attr("placeholder", f.Placeholder).Attr("inputmode", When(f.Numeric, "numeric")).
		Disabled(f.Disabled).AutoFocus(f.AutoFocus).DataSet("testid", f.TestID).OnInput(withValue(f.OnInput), Fresh())
	if f.OnEnter != nil {
		input.Attr("enterkeyhint", "go")
	}
	return labelled(f.Label, f.HideLabel, f.Class, input, &committer{Value: f.Value, OnCommit: f.OnCommit, OnEnter: f.OnEnter, Silent: f.Silent})
}

// TextInput returns a bare text input that the device does not correct.
func TextInput(value string) app.HTMLInput {
	// go-app ignores an empty value; a text input drops line breaks, so this one clears it.
	return app.Input().Type("text").Attr("value", value+When(value == "", "\n")).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("spellcheck", "false")
}

// NumberField is a whole number from Min to Max. It commits as a TextField does.
type NumberField struct {
	Label           string
	Value, Min, Max int
	Disabled        bool
	TestID          string
	OnChange        func(int)   // gets a number other than Value
	OnRefuse        func(error) // gets the problem with any input that is no such number
}

// UI renders the field with its label.
func (f NumberField) UI() app.HTMLLabel {
	input := app.Input().Type("number").Attr("inputmode", When(f.Min >= 0, "numeric")).Attr("min", f.Min).Attr("max", f.Max).
		Attr("value", f.Value).Disabled(f.Disabled).DataSet("testid", f.TestID)
	return labelled(f.Label, false, "", input, &committer{Value: strconv.Itoa(f.Value), OnCommit: func(text string) {
		switch n, err := strconv.Atoi(strings.TrimSpace(text)); {
		case err != nil || n < f.Min || n > f.Max:
			f.OnRefuse(problem.New("widget.number", f.Label, f.Min, f.Max))
		case n != f.Value:
			f.OnChange(n)
		}
	}})
}

// SeedField is the field for a seed, with a button that throws a new one.
func SeedField(seed uint64, testID string, refuse func(error), change func(uint64)) app.UI {
	label := i18n.T("widget.seed")
	commit := func(text string) {
		switch typed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); {
		case err != nil:
			refuse(problem.New("widget.number", label, 0, ^uint64(0)))
		case typed != seed:
			change(typed)
		}
	}
	return Row(
		TextField{Label: label, Value: strconv.FormatUint(seed, 10), Numeric: true, TestID: testID, OnCommit: commit}.UI(),
		Button{
			Label: i18n.T("widget.new-seed"), Icon: "dice", IconOnly: true, TestID: testID + "-new",
			OnClick: func() { change(link.FreshSeed()) },
		}.UI(),
	)
}
