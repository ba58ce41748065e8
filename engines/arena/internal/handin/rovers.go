package handin

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/textbook"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/problem"
)

// source returns a Java file with its path, under the ending that it should have had.
func (f *file) source() source.File {
	stem, _ := splitEnding(f.name)
	return source.File{Name: path.Join(f.folder(), stem+".java")[1:], Text: f.text}
}

func withoutFolders(f source.File) source.File {
	return source.File{Name: path.Base(f.Name), Text: f.Text}
}

// findRovers gives each Java file its part: rover, helper, the scenario's own, or none.
func (r *reading) findRovers(yield func() error) error {
	java := filter(r.files, func(f *file) bool { return f.kind == javaFile })
	if err := sign(java, yield); err != nil {
		return err
	}
	sources := make([]source.File, len(java))
	byPath, byName := map[source.File][]*file{}, map[source.File][]*file{}
	for i, f := range java {
		sources[i] = f.source()
		byPath[sources[i]] = append(byPath[sources[i]], f)
		byName[withoutFolders(sources[i])] = append(byName[withoutFolders(sources[i])], f)
		f.use("handin.used.helper")
	}
	sorting, err := source.Sort(sources, yield)
	if err != nil {
		return err
	}
	// A rover's files come without their paths, but in the order of the list.
	claimed := map[*file]bool{}
	claim := func(found source.Found) *file {
		candidates := byName[found.Files[0]]
		f := candidates[slices.IndexFunc(candidates, func(f *file) bool {
			return !claimed[f] && strings.HasPrefix(f.folder(), "/"+found.Folder)
		})]
		claimed[f] = true
		f.folders = strings.FieldsFunc(found.Folder, func(r rune) bool { return r == '/' }) // without those of its package
		return f
	}
	var unused []*file
	for _, skipped := range sorting.Skipped {
		for _, f := range byPath[skipped] {
			claimed[f], f.kind = true, projectFile
			f.use("handin.used.project")
		}
	}
	for _, helper := range sorting.Unused {
		r.Helpers = append(r.Helpers, withoutFolders(helper))
		for _, f := range byPath[helper] {
			if !claimed[f] {
				claimed[f], unused = true, append(unused, f)
			}
		}
	}
	for _, found := range sorting.Rovers {
		claim(found).rover = &found.Rover
	}
	for _, found := range sorting.Textbook {
		r.convertTextbook(claim(found), found.Rover, sources)
	}
	r.markProjects()
	r.placeUnused(unused)
	return nil
}

// sign notes what the names of files say besides their classes. Files that bear
// one signature, such as "Ahorn_Rover.java" and "Ahorn_Punkt.java", move into a
// folder of that name, so that each rover finds its own helpers.
func sign(java []*file, yield func() error) error {
	signed := map[string][]*file{}
	for _, f := range java {
		if err := yield(); err != nil {
			return err
		}
		if f.signature = signatureOf(f.name, source.ClassOf([]source.File{f.source()})); f.signature != "" {
			key := f.folder() + "/" + f.signature
			signed[key] = append(signed[key], f)
		}
	}
	for _, files := range signed {
		if len(files) > 1 && slices.ContainsFunc(files, func(f *file) bool { return !f.acts() }) {
			for _, f := range files {
				f.folders, f.signature = append(f.folders, f.signature), ""
			}
		}
	}
	return nil
}

func (f *file) acts() bool { return source.Acts([]source.File{f.source()}) }

// convertTextbook offers the pupil's part of the textbook's own Rover.java as a rover, if there is any.
func (r *reading) convertTextbook(f *file, rover source.Rover, sources []source.File) {
	f.kind = projectFile
	f.use("handin.used.project")
	rover.Class = "MeinRover"
	taken := func(s source.File) bool { return path.Base(s.Name) == rover.Class+".java" }
	for n := 2; slices.ContainsFunc(sources, taken); n++ {
		rover.Class = "MeinRover" + strconv.Itoa(n)
	}
	if text, edited := textbook.Convert(rover.Files[0].Name, f.text, rover.Class); edited {
		rover.Files[0] = source.File{Name: rover.Class + ".java", Text: text}
		r.Textbook = append(r.Textbook, rover)
		f.leaveOut(problem.New("handin.textbook"))
	}
}

func (r *reading) markProjects() {
	projects := map[string]bool{}
	for _, f := range r.files {
		if f.kind == projectFile {
			projects[f.folder()] = true
		}
	}
	for _, f := range r.files {
		for folder := f.folder(); !f.inProject; folder = path.Dir(folder) {
			if f.inProject = projects[folder]; path.Dir(folder) == "/" {
				break // a project's loose files do not make a project of the folders beside them
			}
		}
	}
}

// placeUnused deals with the Java files that no rover needs. One that has a
// method act() was meant to be a rover, unless it lies beside a pupil's real one.
// It is entered as such, so that the compiler says what is wrong and it can be mended.
func (r *reading) placeUnused(unused []*file) {
	rovers, spare, textbooks := map[string][]*file{}, map[string][]*file{}, map[string]bool{}
	for _, f := range r.files {
		if f.rover != nil {
			rovers[f.folder()] = append(rovers[f.folder()], f)
		}
		textbooks[f.folder()] = textbooks[f.folder()] || f.kind == projectFile && f.leftOut
	}
	var meant []*file
	for _, f := range unused {
		beside := len(rovers[f.folder()])
		switch acts := f.acts(); {
		case acts && !textbooks[f.folder()] && (beside == 0 || beside > 1 && !f.inProject):
			meant = append(meant, f)
			continue
		case acts:
			f.leaveOut(problem.New("handin.not-a-rover"))
		default:
			f.leaveOut(problem.New("handin.unused"))
		}
		spare[f.folder()] = append(spare[f.folder()], f)
	}
	for _, f := range meant {
		own := withoutFolders(f.source())
		f.rover = &source.Rover{Class: source.ClassOf([]source.File{own}), Files: []source.File{own}}
		r.Helpers = slices.DeleteFunc(r.Helpers, func(helper source.File) bool { return helper == own })
		for _, helper := range spare[f.folder()] {
			if file := withoutFolders(helper.source()); strings.Contains(f.text, source.ClassOf([]source.File{file})) {
				f.rover.Files = append(f.rover.Files, file)
				helper.use("handin.used.helper")
			}
		}
	}
	for folder, files := range spare {
		if len(rovers[folder]) == 1 {
			for _, f := range files {
				rovers[folder][0].unused = append(rovers[folder][0].unused, withoutFolders(f.source()))
			}
		}
	}
}

// markSamples finds the rovers that came with the scenario: each lies in several
// folders, and beside it lies a rover that fewer folders have. If that is not so in
// all its folders, and most folders lack it, it is the work of partners instead.
func (r *reading) markSamples() {
	rovers := filter(r.files, func(f *file) bool { return f.rover != nil })
	homes := map[string][]*file{}
	for _, f := range rovers {
		code := league.Fingerprint(*f.rover)
		homes[code] = append(homes[code], f)
	}
	spread := map[*file]int{}
	rarest := map[string]int{} // by folder
	for _, files := range homes {
		n := distinct(files, (*file).place)
		for _, f := range files {
			if spread[f] = n; rarest[f.folder()] == 0 || n < rarest[f.folder()] {
				rarest[f.folder()] = n
			}
		}
	}
	places := distinct(rovers, (*file).place)
	for _, files := range homes {
		beside := filter(files, func(f *file) bool { return spread[f] > rarest[f.folder()] })
		for _, f := range beside {
			f.sample = len(beside) == len(files) || 3*spread[f] > 2*places
		}
	}
}

// otherRovers returns the further classes of a rover's file that extend Rover, but for its own superclass.
func (f *file) otherRovers() (names []string) {
	if strings.Count(f.text, "extends") < 2 {
		return nil
	}
	parsed, _ := syntax.Parse(f.name, f.text)
	extended := map[string]bool{f.rover.Class: true}
	for _, class := range parsed.Classes {
		if class.Name != nil && class.Extends != nil && class.Extends.Name != nil {
			if extended[class.Extends.Name.Name] = true; class.Extends.Name.Name == "Rover" || class.Extends.Name.Name == f.rover.Class {
				names = append(names, class.Name.Name)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return extended[name] })
}
