package source

import (
	"slices"
	"strconv"
	"strings"
)

// SettingsFile marks a folder as a Greenfoot project. It is a Java properties file.
const SettingsFile = "project.greenfoot"

// The keys of the settings that matter here.
const (
	worldKey   = "world.lastInstantiated"
	charsetKey = "project.charset"
)

func settingLines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}

// ReadSettings takes the world and the pictures of the classes from the text of a project's settings.
func (p *Project) ReadSettings(text string) {
	simple := func(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }
	for _, line := range settingLines(text) {
		key, value, _ := strings.Cut(unescape(line), "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		class, isImage := strings.CutSuffix(key, ".image")
		if key == worldKey {
			p.World = simple(value)
		} else if i := p.PictureNamed(value); isImage && i >= 0 && strings.HasPrefix(key, "class.") {
			p.Pictures[i].Classes = append(p.Pictures[i].Classes, simple(class))
		}
	}
}

// unescape reads the backslashes in a line of a properties file.
func unescape(line string) string {
	before, after, found := strings.Cut(line, `\`)
	var plain strings.Builder
	for ; found && after != ""; before, after, found = strings.Cut(after, `\`) {
		plain.WriteString(before)
		if code, err := strconv.ParseUint(after[1:min(5, len(after))], 16, 16); after[0] == 'u' && len(after) >= 5 && err == nil {
			plain.WriteRune(rune(code))
			after = after[5:]
		} else {
			plain.WriteByte(after[0])
			after = after[1:]
		}
	}
	return plain.String() + before
}

// Folder returns all files of a project as Greenfoot opens them, given its classes.
func (p *Project) Folder(classes []File) (files []Asset) {
	world, settings := p.World, "version=3.0.0"
	for _, class := range classes {
		name := strings.TrimSuffix(class.Name, ".java")
		if pkg := packageOf(class.Text); pkg != "" {
			if name == p.World {
				world = pkg + "." + name
			}
			name = strings.ReplaceAll(pkg, ".", "/") + "/" + name
		}
		files = append(files, Asset{name + ".java", []byte(class.Text)})
	}
	for _, asset := range p.Assets {
		if asset.Path == SettingsFile {
			settings = string(asset.Data)
		} else if !slices.ContainsFunc(files, func(f Asset) bool { return strings.EqualFold(f.Path, asset.Path) }) {
			files = append(files, asset)
		}
	}
	lines := slices.DeleteFunc(settingLines(settings), func(line string) bool {
		return strings.HasPrefix(line, charsetKey) || world != "" && strings.HasPrefix(line, worldKey)
	})
	if lines = append(lines, charsetKey+"=UTF-8"); world != "" {
		lines = append(lines, worldKey+"="+strings.Trim(strconv.QuoteToASCII(world), `"`))
	}
	return append(files, Asset{SettingsFile, []byte(strings.Join(lines, "\n") + "\n")})
}

// packageOf returns the package that a source declares at the start of a line, or "".
func packageOf(text string) string {
	_, rest, _ := strings.Cut("\n"+text, "\npackage ")
	name, _, _ := strings.Cut(rest, ";")
	if name = strings.TrimSpace(name); strings.ContainsFunc(name, func(r rune) bool { return r != '.' && !inWord(r) }) {
		return ""
	}
	return strings.Trim(name, ".")
}
