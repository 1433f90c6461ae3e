package formula

// Sealed hides a tree. The public question.Formula is defined as this type,
// so that only this module can reach the tree:
//
//	tree := formula.Open(q)
//	q := question.Formula(formula.Seal(tree))
type Sealed struct{ tree Formula }

// Seal hides a tree.
func Seal(f Formula) Sealed { return Sealed{f} }

// Open returns the tree of a [Sealed] or a question.Formula.
func Open[T ~struct{ tree Formula }](sealed T) Formula { return Sealed(sealed).tree }
