package control

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/model"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// OpenFiles reads files that were picked, dropped or pasted, and gives them to the model.
func OpenFiles(m *model.Model, files []browser.File) {
	var total int64
	for _, file := range files {
		total += file.Size
	}
	if len(files) > 1 && total > model.LargestFile {
		m.Refuse(problem.New("life.open.too-much", len(files), model.LargestFile>>20))
		return
	}
	browser.ReadAll(files, model.LargestFile, func(contents [][]byte, err error) {
		if err != nil {
			m.Refuse(err)
			return
		}
		named := make([]protocol.LifeNamedFile, len(files))
		for i, file := range files {
			named[i] = protocol.LifeNamedFile{Name: file.Name, Data: contents[i]}
		}
		m.Opener.OpenFiles(named)
	})
}

// ChooseFiles opens the file picker of the panel's button, which an embedded page lacks.
func ChooseFiles() {
	if button := app.Window().GetElementByID(FileInputID); button.Truthy() {
		button.Call("querySelector", "input").Call("click")
	}
}
