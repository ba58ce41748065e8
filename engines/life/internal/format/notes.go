package format

import (
	"math/big"
	"slices"
	"strings"

	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/problem"
)

// maxComments is how many bytes of comments are kept.
const maxComments = 256 << 10

// ownMark begins the comment in which formats without a place for them carry
// position, generation and rule.
const ownMark = "Tickwerk "

// notes is the state of reading comments.
type notes struct {
	// x and y are the position that a comment gave, or nil.
	x, y        *big.Int
	commentSize int
	inScript    bool
	// ruleRemark is the warning to give if the rule stands only in a comment.
	ruleRemark *problem.Problem
}

// hashComment takes a line that begins with "#", by its letter.
func (r *reader) hashComment() {
	tag, content := cutWord(r.line)
	if len(tag) > 2 && strings.Contains("CD", tag[1:2]) && (tag[2] < 'a' || tag[2] > 'z') {
		tag = tag[:2] // the space after the letter is missing
	}
	switch {
	case tag == "#N" && r.Name == "":
		r.Name = shorten(content)
	case tag == "#O" && r.Author == "":
		r.Author = shorten(content)
	case len(tag) == 2:
		r.comment(strings.TrimPrefix(r.line[2:], " "))
	default:
		r.comment(strings.TrimPrefix(r.line[1:], " "))
	}
}

func shorten(name string) string {
	const most = 1000
	return strings.Clone(strings.ToValidUTF8(name[:min(len(name), most)], ""))
}

// labelledComment takes a comment of a format that has no letters for name and author.
func (r *reader) labelledComment(content string) error {
	trimmed := strings.TrimSpace(content)
	if name, ok := cutPrefixFold(trimmed, "Name:"); ok && r.Name == "" {
		r.Name = shorten(strings.TrimSpace(name))
	} else if author, ok := cutPrefixFold(trimmed, "Author:"); ok && r.Author == "" {
		r.Author = shorten(strings.TrimSpace(author))
	} else if settings, ok := strings.CutPrefix(trimmed, ownMark); ok && strings.Contains(settings, "=") {
		return r.settings(settings)
	} else {
		r.comment(content)
	}
	return nil
}

// settings reads "Pos=-5,7 Gen=120". Other keys are ignored.
func (r *reader) settings(list string) error {
	for list = strings.TrimSpace(list); list != ""; {
		key, rest, ok := cutKey(list)
		if !ok {
			_, list = cutWord(list)
			continue
		}
		var value string
		value, list = cutWord(rest)
		switch key {
		case "pos":
			if strings.HasSuffix(value, ",") {
				rest, list = cutWord(list)
				value += rest
			}
			first, second, _ := strings.Cut(strings.TrimSuffix(value, ","), ",")
			x, okX := parseBig(first)
			y, okY := parseBig(second)
			if !okX || !okY || max(x.BitLen(), y.BitLen()) > maxLevel {
				return r.refuse(problem.New("life.file.position", excerpt(value)))
			}
			r.x, r.y = x, y
		case "gen":
			if err := r.setGeneration(value); err != nil {
				return err
			}
		case "rule":
			if err := r.setRule(value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) setGeneration(value string) error {
	generation, ok := parseBig(strings.ReplaceAll(value, ",", ""))
	if !ok || generation.Sign() < 0 {
		return r.refuse(problem.New("life.file.generation", excerpt(value)))
	}
	r.Generation = generation
	return nil
}

// keepComment adds a line to the comments, as far as there is room.
func (r *reader) keepComment(content string) {
	if r.commentSize += len(content) + 1; r.commentSize > maxComments {
		r.warn(problem.New("life.file.long-comments", maxComments>>10).At(r.number, 0))
		return
	}
	r.Comments = append(r.Comments, strings.Clone(content))
}

// comment keeps a line of comment, and looks into it for what deserves a warning.
func (r *reader) comment(content string) {
	r.keepComment(content)
	if r.inScript || strings.Contains(content, "[[") {
		content, _ = r.cutScript(content)
	}
	if _, rest, _ := strings.Cut(strings.ToLower(content), "rule"); !r.inBody && strings.IndexAny(strings.TrimSpace(rest), ":=") == 0 {
		name, _ := cutRule(strings.TrimLeft(rest, " :="))
		if named, err := families.Parse(name); err == nil && named != families.Life() {
			r.ruleRemark = problem.New("life.file.rule-remark", named).At(r.number, 0)
		}
	}
}

// cutScript separates the words of a LifeViewer script, "[[ ... ]]", from the others.
// It may span lines. As in LifeViewer the brackets are words of their own, so a wiki
// link such as [[glider]] is none.
func (r *reader) cutScript(content string) (others, script string) {
	var outside, inside []string
	for word := range strings.FieldsSeq(content) {
		if r.inScript = r.inScript || word == "[["; !r.inScript {
			outside = append(outside, word)
			continue
		}
		inside, r.inScript = append(inside, word), !strings.HasSuffix(word, "]]")
		if strings.EqualFold(word, "PASTE") || strings.EqualFold(word, "RLE") {
			r.warn(problem.New("life.file.script").At(r.number, 0))
		}
	}
	return strings.Join(outside, " "), strings.Join(inside, " ")
}

// finishComments drops the empty comments at both ends.
func (r *reader) finishComments() {
	first := slices.IndexFunc(r.Comments, func(c string) bool { return c != "" })
	if first < 0 {
		r.Comments = nil
		return
	}
	for r.Comments = r.Comments[first:]; r.Comments[len(r.Comments)-1] == ""; {
		r.Comments = r.Comments[:len(r.Comments)-1]
	}
}
