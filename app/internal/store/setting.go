package store

import "strconv"

// Setting returns a setting's value as it is stored, or "". Models use the typed settings below.
func (s *Store) Setting(name string) string {
	if r := s.settings[name]; r != nil {
		return r.Notes["value"]
	}
	return ""
}

// SetSetting saves a setting. Between tabs, the last one to do so wins.
func (s *Store) SetSetting(name, value string) {
	if s.Setting(name) == value {
		return
	}
	if s.settings[name] == nil {
		s.settings[name] = &Record{ID: "setting:" + name, Kind: setting, Name: name}
	}
	s.settings[name].Notes = map[string]string{"value": value}
	s.Save(s.settings[name])
}

// Text is a setting that holds any text.
type Text struct{ Name string }

// Get returns the text, or "".
func (t Text) Get(s *Store) string { return s.Setting(t.Name) }

// Set saves the text.
func (t Text) Set(s *Store, text string) { s.SetSetting(t.Name, text) }

// Flag is a setting that is on or off.
type Flag struct {
	Name    string
	Default bool
}

// Get returns the stored state, or else the default.
func (f Flag) Get(s *Store) bool {
	on, err := strconv.ParseBool(s.Setting(f.Name))
	if err != nil {
		return f.Default
	}
	return on
}

// Set saves the state.
func (f Flag) Set(s *Store, on bool) { s.SetSetting(f.Name, strconv.FormatBool(on)) }

// Number is a setting that holds a whole number from Min to Max.
type Number struct {
	Name              string
	Default, Min, Max int
}

// Get returns the stored number if it is in range, or else the default.
func (n Number) Get(s *Store) int {
	value, err := strconv.Atoi(s.Setting(n.Name))
	if err != nil || value < n.Min || value > n.Max {
		return n.Default
	}
	return value
}

// Set saves the nearest number in range.
func (n Number) Set(s *Store, value int) {
	s.SetSetting(n.Name, strconv.Itoa(min(max(value, n.Min), n.Max)))
}
