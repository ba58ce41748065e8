package matchtab

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// project says what a Greenfoot project is here, and has the choices that take the place of the rules.
func project(v *view.View) app.UI {
	checked, scene := v.Player.Checked(0), v.Player.State.Scene
	choice := func(key, testID string, classes []string, inUse string, choose func(string)) app.UI {
		return widget.Slot(len(classes) > 1, func() app.UI {
			list := widget.Select{Label: i18n.T(key), Value: classes[0], TestID: testID, OnChange: choose}
			for _, class := range classes {
				if class == inUse {
					list.Value = class
				}
				list.Options = append(list.Options, widget.Option{Value: class, Label: class})
			}
			return list.UI()
		})
	}
	return app.Div().Class("arena-card").DataSet("testid", "arena-project").Body(
		widget.Note(i18n.T("arena.project.about")),
		unbuilt(v),
		widget.Slot(scene != nil && scene.Undrawn > 0, func() app.UI { return app.P().Text(i18n.T("arena.project.undrawn", len(scene.Actors))) }),
		v.MapChoice("arena-map"),
		choice("arena.project.world", "arena-project-world", checked.Worlds, "", v.Projects.UseWorld),
		choice("arena.project.rover", "arena-project-rover", checked.Rovers, calledClass(scene), v.Projects.UseRover),
		widget.Row(
			widget.Slot(len(checked.Rovers) > 0, func() app.UI {
				return view.Action(i18n.T("arena.project.make-rover"), "trophy", "arena-make-rover", v.Projects.MakeRover)
			}),
			view.Action(i18n.T("arena.project.leave"), "close", "arena-leave-project", v.Missions.Leave),
		),
	)
}

// unbuilt says so if the world on the board is only a part of what its constructor was to make.
func unbuilt(v *view.View) app.UI {
	var troubles []arena.Entry
	if v.Player.Outcome != nil {
		troubles = v.Player.Outcome.Troubles
	}
	i := slices.IndexFunc(troubles, func(e arena.Entry) bool { return e.Round == 0 && e.Kind == arena.Error })
	return widget.Slot(i >= 0, func() app.UI {
		why := troubles[i].Why
		return app.Div().Class("stack").DataSet("testid", "arena-project-unbuilt").Body(
			app.P().Text(i18n.T("arena.project.partly-built")+" "+i18n.Message(why)),
			widget.Row(view.Action(i18n.T("arena.stage.show-error"), "warning", "", func() { v.Editor.GoTo(v.Lineup().Seats[0], why.Position) })),
		)
	})
}

// calledClass returns the class of the rover in which calls run, or "".
func calledClass(scene *arena.Scene) string {
	for i := 0; scene != nil && i < len(scene.Actors); i++ {
		if scene.Actors[i].ID == scene.Called {
			return scene.Actors[i].Class
		}
	}
	return ""
}
