#include <stddef.h>

// A font file inside the program.
typedef struct {
    const char *name;
    const char *start;
    const char *end;
} embedded_font;

// The fonts, up to one without a name; or NULL. Only Scripts/packaging/static.c defines them, and the reference is weak,
// so the same objects link with fonts and without.
#ifdef __ELF__
extern const embedded_font flowpress_embedded_fonts[] __attribute__((weak));
static inline const embedded_font *embedded_fonts(void) { return flowpress_embedded_fonts; }
#else
static inline const embedded_font *embedded_fonts(void) { return NULL; }
#endif
