package engine

import "diplomat/solitaire"

// calibration has each game's weights for its [Evidence], as internal/tools/calibrate prints them.
var calibration = [...]Evidence{
	solitaire.Diplomat:      {1.38, 0.98, 1.49, 0.19, 0, 1, -1.16},
	solitaire.RowsOfFour:    {1.5, 1, 0, 0, 0, 1, -2},
	solitaire.FortyAndEight: {1.18, 0.89, 0.24, 0.26, -0.06, 0.88, -2.97},
	solitaire.Congress:      {1.44, 1.04, -0.92, -0.37, 0, 1, -1.39},
}
