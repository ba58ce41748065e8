package control

// The screen's own icons, as outlines on a 24 × 24 grid.
const (
	EraseIcon         = "M9 20l-5-5L14 5l7 7-8 8zM8.5 10.5l7 7M13 20h8"
	SelectIcon        = "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3"
	LookIcon          = "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5"
	FitIcon           = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z"
	FollowIcon        = "M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 12h.01"
	LibraryIcon       = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6"
	CutIcon           = "M8 16L18 3M16 16L6 3M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
	PasteIcon         = "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4"
	StampIcon         = "M5 21h14M5 17v-4h5V9a3.5 3.5 0 1 1 4 0v4h5v4z"
	ClockwiseIcon     = "M4 12h8v8H4zM9 6h5a5 5 0 0 1 5 5v4M16 12l3 3 3-3"
	AnticlockwiseIcon = "M12 12h8v8h-8zM15 6h-5a5 5 0 0 0-5 5v4M2 12l3 3 3-3"
	FlipLeftRightIcon = "M12 3v3M12 10v4M12 18v3M3 7l5 5-5 5zM21 7l-5 5 5 5z"
	FlipTopBottomIcon = "M3 12h3M10 12h4M18 12h3M7 3l5 5 5-5zM7 21l5-5 5 5z"
	MoreIcon          = "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
	KeysIcon          = "M3 6h18v12H3zM7 10h.01M10.5 10h.01M14 10h.01M17 10h.01M8 14h8"
)
