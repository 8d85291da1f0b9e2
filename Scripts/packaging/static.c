// What the static program has beyond the ordinary one's objects. The assembler finds the fonts by `-I`.
#define _GNU_SOURCE
#include <stdio.h>

#include "../../Sources/CEmbeddedFonts/shim.h"

#define STYLES(X, kind) X(kind, Regular) X(kind, Bold) X(kind, Italic) X(kind, BoldItalic)
#define FACES(X) STYLES(X, Sans) STYLES(X, Serif) STYLES(X, Mono)
#define FILE_NAME(kind, style) "Liberation" #kind "-" #style ".ttf"

#define INCLUDE(kind, style) \
    extern const char kind##style##Start[], kind##style##End[]; \
    __asm__(".section .rodata\n.balign 16\n" #kind #style "Start:\n" \
            ".incbin \"" FILE_NAME(kind, style) "\"\n" #kind #style "End:\n.previous");
FACES(INCLUDE)

#define ROW(kind, style) {FILE_NAME(kind, style), kind##style##Start, kind##style##End},
const embedded_font flowpress_embedded_fonts[] = {FACES(ROW){NULL, NULL, NULL}};

// A shared library would bring the system's C library, which need not agree with the one inside. So none is loaded.
void *__wrap_dlopen(const char *path, int flags) { return NULL; }

// Fontconfig's own standard error, which discards everything. On a system with a later fontconfig it would print dozens
// of warnings about settings that are right there, and that only this copy does not know.
FILE *fontconfig_messages;
__attribute__((constructor)) static void silence_fontconfig(void) {
    fontconfig_messages = fopencookie(NULL, "w", (cookie_io_functions_t){0});
}
