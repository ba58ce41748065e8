package life

import (
	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
)

func browse(job *host.Job, classics bool) (library protocol.LifeLibrary, _ error) {
	for _, rule := range life.NamedRules() {
		library.Rules = append(library.Rules, protocol.LifePreset{Name: rule.Name(), Rule: rule.String()})
	}
	if !classics {
		return library, nil
	}
	for _, c := range life.Library() {
		listed := protocol.LifeClassic{
			Slug: c.ID, Kind: kindOf(c.Kind), Discoverer: c.Discoverer, Year: c.Year, Thumbnail: picture.Thumbnail(c.Pattern()),
		}
		if !c.Rule.Equal(life.Rule{}) {
			listed.Rule = c.Rule.String()
		}
		library.Classics = append(library.Classics, listed)
		if err := job.Yield(); err != nil {
			return library, err
		}
	}
	return library, nil
}

func classic(slug string) (life.Pattern, error) {
	found, known := life.FindClassic(slug)
	if !known {
		return life.Pattern{}, problem.New("life.library.unknown")
	}
	return found.Pattern(), nil
}
