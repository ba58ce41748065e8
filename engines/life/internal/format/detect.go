package format

import (
	"strings"

	"tickwerk/engines/life/internal/rule/table"
	"tickwerk/engines/problem"
)

// detect finds the format, and leaves the lines where its reader must begin.
// A header decides wherever it stands, and what stands above it is a remark.
// Without one, the first line that is no comment must be part of a pattern.
func (r *reader) detect() (func() error, error) {
	start := r.lines
	begin := start // where a pattern without a header begins
	for opened := false; ; {
		before := r.lines
		if !r.next() {
			break
		}
		line := r.line
		switch {
		case hasPrefixFold(line, "#Life 1.0"), strings.EqualFold(line, "#Life"):
			return r.readLife, nil
		case hasPrefixFold(line, "[M2]"):
			return r.readMacrocell, nil
		case hasPrefixFold(line, "#MCell"):
			return r.readMCell, nil
		case hasPrefixFold(line, "!Name:") && !opened:
			if opened = true; !isAllComments(start, r.number) {
				begin = before
			}
		case r.fence && line == "" && !opened:
			if opened = true; strings.TrimSpace(r.rest) != "" && !hasPatternAbove(start, r.number) {
				begin = r.lines
			}
		case isComment(line):
		case findHeader(line) >= 0:
			header := r.number
			r.rewind(start)
			return func() error { return r.readRLE(header) }, nil
		case endsBody(line):
			r.rest = "" // what follows is comment, even if it looks like a header
		}
	}
	r.rewind(begin)
	parse, err := r.detectBare()
	r.rewind(begin)
	return parse, err
}

func isComment(line string) bool { return line == "" || line[0] == '#' || line[0] == '!' }

// isAllComments reports whether only comments stand above a line.
func isAllComments(l lines, number int) bool {
	for l.next() && l.number < number {
		if !isComment(l.line) {
			return false
		}
	}
	return true
}

// hasPatternAbove reports whether a row of cells stands above a line.
func hasPatternAbove(l lines, number int) bool {
	for l.next() && l.number < number {
		if !isComment(l.line) && (isPictureRow(l.line) || isBody(l.line) && strings.Contains(l.line, "$")) {
			return true
		}
	}
	return false
}

// detectBare tells the formats without a header apart.
func (r *reader) detectBare() (func() error, error) {
	const rowsToCheck = 200
	blocks, rows := false, 0
	for rows < rowsToCheck && r.next() {
		line := r.line
		switch {
		case rows == 0 && isComment(line):
			blocks = blocks || line == "#P" || strings.HasPrefix(line, "#P ")
		case rows > 0 && (isComment(line) || isPictureRow(line)):
			rows++
		case isPictureRow(line):
			rows, r.inBody = 1, true
		case rows == 0 && isApgcode(line):
			return r.readApgcode, nil
		case rows == 0 && isCoordinates(line):
			return r.readLife, nil
		case isBody(line):
			return func() error { return r.readRLE(0) }, nil
		case rows > 0:
			rows = rowsToCheck // the picture's reader names the stray character
		default:
			return nil, r.notAPattern()
		}
	}
	switch {
	case rows == 0:
		return nil, problem.New("life.file.empty")
	case blocks:
		return r.readLife, nil
	}
	return r.readPlaintext, nil
}

// notAPattern explains why the current line cannot begin a pattern.
func (r *reader) notAPattern() error {
	line := r.line
	if word, _ := table.Heading(line); word == "TABLE" || word == "TREE" || hasPrefixFold(line, "n_states") || hasPrefixFold(line, "num_states") {
		return r.refuse(problem.New("life.table.headless"))
	}
	if key, _, ok := cutKey(line); ok && (key == "x" || key == "y") {
		return r.refuse(problem.New("life.rle.header", excerpt(line)))
	}
	stray := strings.TrimLeft(line, pictureSymbols)
	if 2*len(stray) < len(line) || strings.HasPrefix(line, ".") {
		return r.strayInPicture(stray)
	}
	if stray = strings.TrimLeft(line, bodySymbols); stray != "" && strings.Contains(line[:len(line)-len(stray)], "$") {
		return r.strayInBody(stray)
	}
	return r.refuse(problem.New("life.file.text", excerpt(line)))
}

const bodySymbols = "0123456789$bo.ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy \t"

// isBody reports whether a line looks like RLE without a header. Words can be
// spelt in its letters too, so those of many states need a "$" or a count.
func isBody(line string) bool {
	body, _, ended := strings.Cut(uncapitalised(line), "!")
	body, _, _ = strings.Cut(body, "[[")
	if body = strings.TrimSpace(body); strings.Trim(body, bodySymbols) != "" || strings.Trim(body, "0123456789 \t") == "" {
		return false
	}
	if strings.Trim(body, "0123456789$bo") == "" {
		return ended || strings.ContainsAny(body, "0123456789$") || len(body) > 20
	}
	return strings.Contains(body, "$") || !strings.Contains(body, " ") && strings.ContainsAny(body, "0123456789") && (ended || len(body) > 20)
}

// endsBody reports whether a line is clearly the last of an RLE body, and no exclamation in a remark.
func endsBody(line string) bool {
	body, _, ended := strings.Cut(line, "!")
	return ended && strings.ContainsAny(body, "0123456789$") && !strings.Contains(body, " ") && isBody(line)
}
