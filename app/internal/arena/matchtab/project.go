package matchtab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// project says what a Greenfoot project is here, and has the choices that take the place of the rules.
func project(v *view.View) app.UI {
	checked := v.Player.Checked(0)
	choice := func(key, testID string, classes []string, choose func(string)) app.UI {
		return widget.Slot(len(classes) > 1, func() app.UI {
			list := widget.Select{Label: i18n.T(key), Value: classes[0], TestID: testID, OnChange: choose}
			for _, class := range classes {
				list.Options = append(list.Options, widget.Option{Value: class, Label: class})
			}
			return list.UI()
		})
	}
	return app.Div().Class("arena-card").DataSet("testid", "arena-project").Body(
		widget.Note(i18n.T("arena.project.about")),
		v.MapChoice("arena-map"),
		choice("arena.project.world", "arena-project-world", checked.Worlds, v.Projects.UseWorld),
		choice("arena.project.rover", "arena-project-rover", checked.Rovers, v.Projects.UseRover),
		widget.Row(
			widget.Slot(len(checked.Rovers) > 0, func() app.UI {
				return view.Action(i18n.T("arena.project.make-rover"), "trophy", "arena-make-rover", v.Projects.MakeRover)
			}),
			view.Action(i18n.T("arena.project.leave"), "close", "arena-leave-project", v.Missions.Leave),
		),
	)
}
