package format

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/table"
	"tickwerk/engines/problem"
)

// mcell is what the head of a file of Mirek's Cellebration says. Each line begins
// with a keyword, and those of the cells, "#L", hold RLE.
type mcell struct {
	*reader
	game, rule string
	// golly is the rule of a "#GOLLY" line, which comes before MCell's own.
	golly         string
	ruleLine      int
	width, height int
	wraps         bool
	// renumbered gives other numbers to the states of Brice Due's HistoricalLife.
	renumbered map[int]int
}

func (r *reader) readMCell() error {
	m := mcell{reader: r}
	b := body{reader: r, admit: m.admit}
	begun := false
	r.inBody = true
	for r.next() {
		var err error
		switch keyword, value := cutWord(r.line); {
		case keyword == "#L" && !begun:
			if begun, err = true, m.chooseRule(); err == nil {
				err = b.read(strings.Map(asRLE, value))
			}
		case keyword == "#L":
			err = b.read(strings.Map(asRLE, value))
		case keyword == "#D":
			r.comment(value)
		case strings.HasPrefix(keyword, "#"):
			err = m.readSetting(strings.ToUpper(keyword), value)
		case keyword != "":
			err = r.refuse(problem.New("life.mcell.line", excerpt(r.line)))
		}
		if err != nil {
			return err
		}
	}
	if !begun {
		if err := m.chooseRule(); err != nil {
			return err
		}
	}
	if err := b.finish(); err != nil {
		return err
	}
	if err := r.finishCells(new(big.Int), new(big.Int)); err != nil {
		return err
	}
	m.place()
	return nil
}

// asRLE turns the prefixes of MCell's states, "a" to "j", into those of RLE.
func asRLE(c rune) rune {
	if c >= 'a' && c <= 'j' {
		return c - 'a' + 'p'
	}
	return c
}

// readSetting passes over the keywords that only concern MCell's display.
func (m *mcell) readSetting(keyword, value string) error {
	switch keyword {
	case "#GAME":
		m.game, m.ruleLine = value, m.number
	case "#RULE":
		if m.rule += value; m.golly == "" && m.rule == value {
			m.ruleLine = m.number
		}
	case "#GOLLY":
		m.golly, m.ruleLine = value, m.number
	case "#WRAP":
		m.wraps = value != "0"
	case "#BOARD":
		across, down, _ := strings.Cut(rule.WithoutSpaces(strings.ToLower(value)), "x")
		var errWidth, errHeight error
		m.width, errWidth = strconv.Atoi(across)
		m.height, errHeight = strconv.Atoi(down)
		if errWidth != nil || errHeight != nil {
			return m.refuse(problem.New("life.mcell.board", excerpt(value)))
		}
	case "#DIV":
		// Diversities feed cells in while the pattern runs. Only those that act matter.
		if strings.Contains(strings.ToLower(value), "act=1") && !hasPrefixFold(value, "#SYSTEM") {
			m.warn(problem.New("life.mcell.diversities").At(m.number, 0))
		}
	}
	return nil
}

// The rule tables that MCell's users know as Life, and as Life with history.
const (
	lifeTable       = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
	historicalTable = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
)

// chooseRule sets the rule and the board.
func (m *mcell) chooseRule() error {
	if m.ruleFixed {
		return nil
	}
	name, err := m.ruleName()
	if err == nil {
		m.Rule, err = m.tables.parseRule(name, m.yield)
	}
	if g := (rule.Grid{Shape: rule.Walled, Width: m.width, Height: m.height}); err == nil && (g.Width != 0 || g.Height != 0) {
		if m.wraps {
			g.Shape = rule.Torus
		}
		m.Rule, err = m.Rule.On(g)
	}
	m.ruleNamed = true
	return atLine(err, m.ruleLine)
}

func (m *mcell) ruleName() (string, error) {
	game := strings.ToLower(m.game)
	switch {
	case m.golly != "":
		return m.golly, nil
	case m.rule == lifeTable, m.rule == "" && (game == "" || game == "life"):
		return "B3/S23", nil
	case strings.HasPrefix(m.rule, historicalTable):
		if m.rule != historicalTable {
			m.renumbered = map[int]int{3: 5, 5: 3, 8: 4}
		}
		return "LifeHistory", nil
	case game == "rules table":
		return m.makeTable()
	case game == "vote for life":
		return voteRule(m.rule), nil
	case game == "", game == "life", game == "generations", game == "larger than life":
		return m.rule, nil
	}
	return "", problem.New("life.mcell.game", excerpt(m.game))
}

// voteRule translates a list of the counts, among all nine cells, that make a cell alive.
func voteRule(counts string) string {
	birth, survival := "B", "/S"
	for _, count := range counts {
		if count != '9' {
			birth += string(count)
		}
		if count > '0' && count <= '9' {
			survival += string(count - 1)
		}
	}
	return birth + survival
}

// makeTable writes a rule file for MCell's "Rules table", and returns its name.
//
// The first three numbers say whether there are eight neighbours (1) or four (2),
// whether the cell counts itself, and whether all odd states count or only state 1.
// Then come ten for each state: what it becomes with a count of 0 to 9.
func (m *mcell) makeTable() (string, error) {
	const settings, counts = 3, 10
	var numbers []int
	states := 2
	for word := range strings.SplitSeq(strings.TrimSuffix(rule.WithoutSpaces(m.rule), ","), ",") {
		n, err := strconv.ParseUint(word, 10, 8)
		if err != nil || len(numbers) == settings+counts*rule.MaxStates {
			return "", problem.New("life.rule.unknown", excerpt(m.rule))
		}
		if numbers = append(numbers, int(n)); len(numbers) > settings {
			states = max(states, int(n)+1, (len(numbers)-settings-1)/counts+1)
		}
	}
	numbers = append(numbers, make([]int, settings+counts*states-len(numbers))...) // zeros at the end are left out
	neighbourhood, neighbours := "Moore", 8
	if numbers[0] == 2 {
		neighbourhood, neighbours = "vonNeumann", 4
	}
	isCounted := func(state int) bool { return state == 1 || numbers[2] != 0 && state%2 == 1 }

	name := fmt.Sprintf("MCell-%08x", crc32.ChecksumIEEE([]byte(m.rule)))
	var file strings.Builder
	fmt.Fprintf(&file, "@RULE %s\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:permute\n", name, states, neighbourhood)
	members := map[bool]string{}
	for state := range states {
		members[isCounted(state)] += "," + strconv.Itoa(state)
	}
	for i := range neighbours {
		fmt.Fprintf(&file, "var on%d={%s}\nvar off%[1]d={%[3]s}\n", i, members[true][1:], members[false][1:])
	}
	for state := range states {
		row := numbers[settings+counts*state:]
		if numbers[1] != 0 && isCounted(state) {
			row = row[1:]
		}
		for count := range neighbours + 1 {
			file.WriteString(strconv.Itoa(state))
			for i := range neighbours {
				fmt.Fprintf(&file, ",%s%d", map[bool]string{true: "on", false: "off"}[i < count], i)
			}
			fmt.Fprintf(&file, ",%d\n", row[count])
		}
	}
	var err error
	m.tables.own, err = table.Read(file.String(), m.yield)
	return name, err
}

// admit gives a state that the rule lacks the number 1, as MCell does.
func (m *mcell) admit(state int) (uint8, error) {
	if other, ok := m.renumbered[state]; ok {
		state = other
	}
	if state >= m.Rule.States {
		m.warn(problem.New("life.mcell.state", state).At(m.number, 0))
		return 1, nil
	}
	return uint8(state), nil
}

// place moves the cells to the middle of the board, rounding as MCell does.
func (m *mcell) place() {
	g := m.Rule.Grid
	bounds, ok := m.Cells.Bounds()
	if !ok || !g.Bounded() {
		return
	}
	shift := func(corner, side int, size *big.Int) *big.Int {
		return big.NewInt(int64(corner) + max(0, (int64(side)+1-size.Int64())/2))
	}
	left, top := g.Corner()
	m.Cells = m.Cells.Moved(shift(left, g.Width, bounds.Width), shift(top, g.Height, bounds.Height))
}
