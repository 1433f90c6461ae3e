package value

import "errors"

// wide lists the weights that take two bytes. Those in rows take one.
func (w *Weights) wide() [][]int16 {
	lists := [][]int16{w.Offsets[:]}
	for phase := range w.Outputs {
		lists = append(lists, w.Outputs[phase][:])
	}
	return lists
}

// Encode returns the contents of a weights file, laid out to compress well in the
// page's download. A byte for each row says whether it is used. Then each unit has its
// weights in those rows, as differences, since neighbouring features are alike.
func (w *Weights) Encode() []byte {
	data := make([]byte, Features)
	for f, row := range w.Rows {
		if row != [Hidden]int16{} {
			data[f] = 1
		}
	}
	for unit := range Hidden {
		var previous byte
		for f, used := range data[:Features] {
			if weight := byte(w.Rows[f][unit]); used != 0 {
				data, previous = append(data, weight-previous), weight
			}
		}
	}
	for _, list := range w.wide() {
		for _, weight := range list {
			data = append(data, byte(weight), byte(weight>>8))
		}
	}
	return data
}

// Decode reads what Encode writes.
func (w *Weights) Decode(data []byte) error {
	var rows []int
	for f, used := range data[:min(len(data), Features)] {
		if used != 0 {
			rows = append(rows, f)
		}
	}
	if len(data) != Features+(len(rows)+2)*Hidden+2*Phases*(Hidden+1) {
		return errors.New("the weights were fitted for other features")
	}
	*w, data = Weights{}, data[Features:]
	for unit := range Hidden {
		var weight byte
		for _, f := range rows {
			weight, data = weight+data[0], data[1:]
			w.Rows[f][unit] = int16(int8(weight))
		}
	}
	for _, list := range w.wide() {
		for i := range list {
			list[i], data = int16(data[0])|int16(data[1])<<8, data[2:]
		}
	}
	return nil
}
