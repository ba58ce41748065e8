package life

import (
	"cmp"
	"math/big"
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/link"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// opening is a board that has been read and is not yet in use.
type opening struct {
	cells life.Pattern
	soup  *timeline.Soup // the recipe for the cells, if they are a random fill
	run   *big.Int       // the generations that a link goes on for
	about protocol.LifeAbout
}

// opener answers the calls that bring cells from outside.
type opener struct {
	*service
	tables *tables
}

func (o opener) open(job *host.Job, source protocol.LifeSource) (protocol.LifeOpened, error) {
	return o.take(job, source, func(read opening) error {
		if err := o.board.begin(read, source.Misfit, job.Yield); err != nil {
			return err
		}
		if read.run != nil {
			traveller{o.board}.arrive(job, new(big.Int).Add(read.cells.Generation(), read.run))
		}
		return nil
	})
}

func (o opener) hold(job *host.Job, source protocol.LifeSource) (protocol.LifeOpened, error) {
	return o.take(job, source, func(read opening) error {
		if read.run != nil && read.run.Sign() > 0 {
			player := timeline.NewPlayer(timeline.New(&timeline.Start{Cells: &read.cells}), o.board.memory.scratchOptions())
			defer player.Close()
			if err := player.Seek(new(big.Int).Add(read.cells.Generation(), read.run), job.Yield); err != nil {
				return err
			}
			read.cells = *player.Snapshot()
		}
		return stamps{o.board}.take(read.cells, read.about)
	})
}

// take reads a source, and gives its cells to use if it has any.
func (o opener) take(job *host.Job, source protocol.LifeSource, use func(opening) error) (answer protocol.LifeOpened, err error) {
	answer.LifeStatus, err = o.inTurn(job, func() error {
		guard := &reading{memory: &o.board.memory, pause: job.Yield}
		if err := guard.admit(sizeOf(source.Files) + len(source.Shared)); err != nil {
			return err
		}
		read, err := o.read(source, &answer, guard)
		if err != nil || !answer.Taken {
			return err
		}
		read.cells.Name = cmp.Or(read.cells.Name, source.Title)
		if table, has := read.cells.Rule().Table(); has && len(source.Shared) > 0 {
			answer.Tables = append(answer.Tables, tableFile(table))
		}
		if err := use(read); err != nil {
			return problem.From(err).In(read.about.Source)
		}
		return nil
	})
	return answer, err
}

func sizeOf(files []protocol.LifeNamedFile) (bytes int) {
	for _, file := range files {
		bytes += len(file.Data)
	}
	return bytes
}

func tableFile(table life.Table) protocol.LifeNamedFile {
	return protocol.LifeNamedFile{Name: table.Name(), Data: []byte(table.Source())}
}

// read returns the cells of a source, and notes in the answer what else it holds.
func (o opener) read(source protocol.LifeSource, answer *protocol.LifeOpened, guard *reading) (read opening, err error) {
	yield := guard.yield
	answer.Taken, read.about.Pattern = true, source.Pattern
	var rule life.Rule
	if source.Rule != "" && len(source.Files) == 0 {
		if rule, err = o.tables.parseRule(source.Rule, yield); err != nil {
			return read, err
		}
	}
	switch {
	case len(source.Shared) > 0:
		shared, err := link.Read(source.Shared, yield)
		answer.View = &shared.View
		return opening{cells: shared.Cells, soup: shared.Soup, run: shared.Run}, err
	case len(source.Files) > 0:
		read.cells, read.about.Source, err = o.readFiles(source, answer, guard)
	case source.Pattern != "":
		if read.cells, err = classic(source.Pattern); err == nil && source.Rule != "" {
			read.cells = read.cells.WithRule(rule).Centred()
		}
	default:
		read.cells = read.cells.WithRule(rule)
	}
	if err == nil && source.Width > 0 {
		rule, err = read.cells.Rule().WithGrid(life.Grid{Shape: life.Torus, Width: source.Width, Height: source.Height})
		read.cells = read.cells.WithRule(rule).Centred()
	}
	if err == nil && source.Soup != nil {
		read.soup = &timeline.Soup{Percent: *source.Soup, Seed: source.Seed}
		read.cells, err = read.soup.Cells(read.cells.Rule(), yield)
	}
	return read, err
}

// readFiles returns the pattern among some files, and the name of the one that held it.
func (o opener) readFiles(source protocol.LifeSource, answer *protocol.LifeOpened, guard *reading) (life.Pattern, string, error) {
	files := make([]life.File, len(source.Files))
	for i, file := range source.Files {
		files[i] = life.File(file)
	}
	options := life.OpenOptions{Rule: source.Rule, Choice: source.Choice, Tables: o.tables.source, Room: guard.admitPacked}
	opened, err := life.Open(files, options, guard.yield)
	answer.Taken, answer.Choices, o.board.warnings = opened.HasPattern, opened.Choices, opened.Warnings
	for _, table := range opened.Tables {
		answer.Tables = append(answer.Tables, tableFile(table))
	}
	return opened.Pattern, opened.Source, err
}

// begin makes cells the start of a new board.
func (b *board) begin(read opening, misfit protocol.LifeMisfit, yield func() error) error {
	if misfit == protocol.LifeEnlarge {
		read.cells = read.cells.Fitted()
	} else if misfit == protocol.LifeStartEmpty && !fits(read.cells) {
		read = opening{cells: life.Pattern{}.WithRule(read.cells.Rule())}
	}
	start, err := timeline.NewStart(read.cells, read.soup, b.memory.watched(yield))
	if err == nil {
		err = b.replace(timeline.New(start), start.Cells.Generation(), read.about, b.record, yield)
	}
	return withOffer(err, read.cells)
}

// replace takes a time line as the new board, at a checkpoint on the way to a generation, and gives the old one to keep.
func (b *board) replace(line *timeline.Line, generation *big.Int, about protocol.LifeAbout, keep func(state), yield func() error) error {
	before, err := b.state(yield)
	if err == nil {
		err = b.player.Switch(line, generation, b.memory.watched(yield))
	}
	if err != nil {
		return err
	}
	keep(before)
	b.opened++
	notes := line.Start().Cells
	about.Serial, about.Name, about.Author, about.Comments = b.opened, clip(notes.Name), clip(notes.Author), shown(notes.Comments)
	b.about, b.selection, b.pen, b.pace = about, selection{}, pen{}, pace{}
	b.revision++
	return nil
}

// shown returns the first comments, without the LifeViewer scripts between "[[" and "]]". Saved files keep all of them.
func shown(comments []string) (lines []string) {
	room, inScript := 16<<10, false // bytes
	for _, comment := range comments {
		var kept []string
		hasScript := inScript
		for word := range strings.FieldsSeq(comment) {
			switch {
			case word == "[[": // a wiki link such as [[glider]] is no script
				inScript, hasScript = true, true
			case inScript:
				inScript = !strings.HasSuffix(word, "]]")
			default:
				kept = append(kept, word)
			}
		}
		if hasScript {
			comment = strings.Join(kept, " ")
		}
		if comment != "" || !hasScript {
			lines = append(lines, clip(comment))
		}
		if room -= len(comment) + 1; room <= 0 {
			break
		}
	}
	return lines
}

func clip(text string) string {
	const longest = 2000
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
