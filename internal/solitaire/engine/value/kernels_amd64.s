// AVX2 forms of Net.sumWords and output.weighWords, with the same results.

#include "textflag.h"

// func sumVectors(rows *[Features]vector, features []Feature, into *vector)
TEXT ·sumVectors(SB), NOSPLIT, $0-40
	MOVQ  rows+0(FP), AX
	MOVQ  features_base+8(FP), SI
	MOVQ  features_len+16(FP), CX
	MOVQ  into+32(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	TESTQ CX, CX
	JZ    done

row:
	MOVWQZX -2(SI)(CX*2), DX
	SHLQ    $6, DX
	VPADDQ  (AX)(DX*1), Y0, Y0
	VPADDQ  32(AX)(DX*1), Y1, Y1
	DECQ    CX
	JNZ     row

done:
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VZEROUPPER
	RET

// func weighVectors(hidden *vector, weights *[Hidden]int16) int32
TEXT ·weighVectors(SB), NOSPLIT, $0-20
	MOVQ hidden+0(FP), AX
	MOVQ weights+8(FP), DX

	// Adding 0x8000 to each unit repays the borrows, and taking it off again
	// without going under 0 leaves the positive parts.
	VPCMPEQW Y2, Y2, Y2
	VPSLLW   $15, Y2, Y2
	VPADDQ   (AX), Y2, Y0
	VPADDQ   32(AX), Y2, Y1
	VPSUBUSW Y2, Y0, Y0
	VPSUBUSW Y2, Y1, Y1

	VPMADDWD     (DX), Y0, Y0
	VPMADDWD     32(DX), Y1, Y1
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET
