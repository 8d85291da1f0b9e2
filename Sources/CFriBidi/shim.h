#include <stdint.h>
#include <fribidi.h>

// FriBidi's types are enums in some versions and integers in others, so this one call is made from C.
//
// `direction` is 0 for left to right, 1 for right to left, and -1 to take it from the first letter.
// `types` and `brackets` are scratch space. Returns whether the paragraph runs right to left.
static inline int bidi_levels(
    const uint32_t *text, int count, int direction, uint32_t *types, uint32_t *brackets, signed char *levels
) {
    FriBidiParType base = direction < 0 ? FRIBIDI_PAR_ON : direction ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(text, count, (FriBidiCharType *)types);
    fribidi_get_bracket_types(text, count, (FriBidiCharType *)types, brackets);
    return fribidi_get_par_embedding_levels_ex((FriBidiCharType *)types, brackets, count, &base, levels)
        && FRIBIDI_IS_RTL(base);
}
