package handin

import (
	"path"
	"strings"

	"tickwerk/engines/archive"
)

// kind is what a file holds, as far as its name and a glance at its text tell.
type kind int

const (
	otherFile kind = iota
	javaFile
	mapFile
	zipFile
	arenaFile    // what the arena saves in place of a long link
	linksFile    // text with links to the arena in it
	savedFile    // a tournament
	textFile     // it may turn out to be Java or links
	webPage      // it may turn out to be links
	document     // of a word processor
	compiledFile // of the Java compiler
	foreignArchive
	mailFile
	projectFile // it marks its folder as a project
	hiddenFile
	emptyFolder
)

var kindsByEnding = map[string]kind{
	".java": javaFile, ".map": mapFile, ".arena": arenaFile,
	".zip": zipFile, ".gfar": zipFile, ".jar": zipFile,
	"": textFile, ".txt": textFile, ".text": textFile, ".jav": textFile, ".url": textFile, ".csv": textFile, ".md": textFile,
	".html": webPage, ".htm": webPage, ".webloc": webPage,
	".doc": document, ".docx": document, ".odt": document, ".rtf": document, ".pages": document, ".pdf": document,
	".class": compiledFile, ".ctxt": compiledFile,
	".rar": foreignArchive, ".7z": foreignArchive, ".tar": foreignArchive, ".gz": foreignArchive,
	".tgz": foreignArchive, ".bz2": foreignArchive, ".xz": foreignArchive,
	".eml": mailFile, ".msg": mailFile, ".mbox": mailFile,
	".greenfoot": projectFile, ".bluej": projectFile,
}

// progressFile lies beside a stored tournament of version 1.
const progressFile = "progress.json"

// Wanted reports whether the content of a file matters. The others are accounted for by their names.
func Wanted(name string) bool { return kindOf(archive.CleanPath(name)).isRead() }

// MayBeAsset reports whether a file of this path would be kept as a part of a Greenfoot project.
func MayBeAsset(name string) bool {
	k := kindOf(archive.CleanPath(name))
	return k != compiledFile && k != hiddenFile
}

func (k kind) isRead() bool { return k >= javaFile && k <= webPage }

func kindOf(name string) kind {
	name = strings.ToLower(name)
	if strings.HasPrefix(name, ".") || strings.Contains(name, "/.") || archive.IsLitter(name) {
		return hiddenFile
	}
	_, ending := splitEnding(path.Base(name))
	if ending == ".json" && (strings.Contains(path.Base(name), "tournament") || path.Base(name) == progressFile) {
		return savedFile
	}
	return kindsByEnding[ending]
}

// splitEnding parts a file's name from its ending, which it gives in lower case.
// Notepad and mail programs add ".txt" to endings that they do not know.
func splitEnding(name string) (stem, ending string) {
	ending = path.Ext(name)
	stem, ending = strings.TrimSuffix(name, ending), strings.ToLower(ending)
	if inner := path.Ext(stem); ending == ".txt" && inner != "" && kindsByEnding[strings.ToLower(inner)].isRead() {
		return splitEnding(stem)
	}
	return stem, ending
}

// kindOfText corrects what the name of a file suggested.
func kindOfText(named kind, text string) kind {
	isText := named == javaFile || named == textFile
	switch {
	case isText && (strings.HasPrefix(text, `{\rtf`) || archive.IsZip([]byte(text))):
		return document
	case isText && strings.Contains(text, "\x00\x00\x00") && !strings.Contains(text, "class "):
		return otherFile
	case named == textFile && looksLikeJava(text):
		return javaFile
	case (named == textFile || named == webPage) && strings.Contains(text, "#/arena?"):
		return linksFile
	}
	return named
}

// looksLikeJava reports whether some line begins a class, as prose about one does not.
func looksLikeJava(text string) bool {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		for len(words) > 0 && (words[0] == "public" || words[0] == "final" || words[0] == "abstract") {
			words = words[1:]
		}
		if len(words) > 1 && (words[0] == "class" || words[0] == "interface" || words[0] == "enum") {
			return strings.Contains(text, "{")
		}
	}
	return strings.Contains(text, "extends Rover") && strings.Contains(text, "{")
}
