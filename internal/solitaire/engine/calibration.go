package engine

import "diplomat/solitaire"

// calibration has each game's weights for its [Evidence], as internal/tools/calibrate prints them.
var calibration = [...]Evidence{
	solitaire.Diplomat:      {1.12, 0.91, 1.71, -0.09, -0.09, 0.13, 0, 1, -1.86},
	solitaire.RowsOfFour:    {1.65, 1.36, 0.01, 0.04, 0.36, 0.06, 0.19, 1.46, 0},
	solitaire.FortyAndEight: {1.64, 1.13, -0.07, 0.09, 0.53, -0.04, -0.95, 0.75, -3.89},
	solitaire.Congress:      {1, 0.7, 0.28, 0.14, 0.23, 0.12, 0, 1, -2.31},
}
