package engine

import "diplomat/solitaire"

// calibration has each game's weights for its [Evidence], as internal/tools/calibrate prints them.
var calibration = [...]Evidence{
	solitaire.Diplomat:      {0.94, 0.83, 1.72, -0.07, -0.05, 0.22, 0, 1, -1.61},
	solitaire.RowsOfFour:    {1.65, 1.36, 0.01, 0.04, 0.36, 0.06, 0.19, 1.46, 0},
	solitaire.FortyAndEight: {1.67, 1.1, -0.43, 0.01, 1.28, -0.01, -0.01, 0.82, -3.48},
	solitaire.Congress:      {0.91, 0.69, 0.26, 0.15, 0.17, 0.16, 0, 1, -2.09},
}
