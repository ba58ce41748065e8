package handin

import (
	"path"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

func (r *reading) takeMaps() {
	seen := map[string]bool{}
	for _, f := range r.files {
		if f.kind != mapFile {
			continue
		}
		_, warnings, err := terrain.Parse(f.text)
		if err != nil {
			f.leaveOut(problem.From(err))
			continue
		}
		if f.use("handin.used.map"); seen[f.text] {
			continue
		}
		seen[f.text] = true
		stem, _ := splitEnding(f.name)
		r.Maps = append(r.Maps, source.File{Name: stem, Text: f.text})
		for _, warning := range warnings {
			r.Warnings = append(r.Warnings, warning.In(f.name))
		}
	}
}

func (d *Delivery) addMap(m source.File) {
	if !slices.ContainsFunc(d.Maps, func(other source.File) bool { return other.Text == m.Text }) {
		d.Maps = append(d.Maps, m)
	}
}

func (r *reading) takeSaved() {
	saved := filter(r.files, func(f *file) bool { return f.kind == savedFile })
	progress := map[string]string{}
	for _, f := range saved {
		if f.name == progressFile {
			progress[f.folder()] = f.text
		}
	}
	for _, f := range saved {
		if f.leaveOut(problem.New("handin.tournament")); f.name != progressFile {
			r.Saved = append(r.Saved, Saved{Path: f.path, Text: f.text, Progress: progress[f.folder()]})
		}
	}
}

// reasonsByKind say why a file that is neither Java nor a map is of no use.
var reasonsByKind = map[kind]problem.Code{
	document: "handin.document", compiledFile: "handin.compiled", foreignArchive: "handin.foreign-archive",
	mailFile: "handin.mail", emptyFolder: "handin.empty-folder", textFile: "handin.text", webPage: "handin.text",
}

// account writes the receipts. The many files of a project share one, as do a pupil's files that fare alike.
func (r *reading) account() {
	classes := map[string]bool{}
	served := map[string]bool{"": true} // the pupils who have a rover, or a reason for having none
	for _, f := range r.files {
		if stem, _ := splitEnding(f.name); f.kind == javaFile {
			classes[path.Join(f.folder(), stem)] = true
		}
	}
	for _, f := range r.files {
		if f.reason == nil && !f.isWork() {
			f.explain(classes)
		}
		served[f.pupil.Key] = served[f.pupil.Key] || f.isWork() || f.leftOut
	}
	shared := map[string]int{} // indices into the account
	for _, f := range r.files {
		receipt := league.Receipt{Path: f.path, Pupil: f.pupil.Above + f.pupil.Name, Reason: f.reason, LeftOut: f.leftOut}
		if f.reason == nil {
			continue // a parcel gets its receipt when it is filled
		}
		key := f.pupil.Key + "\x00" + f.reason.Error()
		if i, ok := shared[key]; ok && f.rover == nil && (f.pupil.Key != "" || f.inProject || !f.leftOut) {
			r.Account[i].More++
			continue
		}
		shared[key] = len(r.Account)
		r.Account = append(r.Account, receipt)
		if !served[f.pupil.Key] {
			served[f.pupil.Key] = true
			r.Account = append(r.Account, league.Receipt{Pupil: receipt.Pupil, Reason: problem.New("handin.no-rover"), LeftOut: true})
		}
		if f.rover != nil && !f.leftOut && !f.sample {
			for _, class := range f.otherRovers() {
				receipt.Reason, receipt.LeftOut = problem.New("handin.second-class", class, f.rover.Class), true
				r.Account = append(r.Account, receipt)
			}
		}
	}
}

// explain gives a file that nothing has used its reason.
func (f *file) explain(classes map[string]bool) {
	stem, _ := splitEnding(f.name)
	class, _, _ := strings.Cut(stem, "$")
	personal := f.kind == document || f.kind == foreignArchive || f.kind == mailFile
	switch {
	case f.kind == projectFile, f.kind == hiddenFile, f.inProject && !personal,
		f.kind == compiledFile && classes[path.Join(f.folder(), class)]:
		f.use("handin.used.project")
	case reasonsByKind[f.kind] != "":
		f.leaveOut(problem.New(reasonsByKind[f.kind]))
	default:
		f.leaveOut(problem.New("handin.other"))
	}
}
