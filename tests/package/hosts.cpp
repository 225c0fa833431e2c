// What Qt, Unreal, Windows and X11 define, and then every public header. The macros must outlast those.
#define signals public
#define slots
#define emit
#define foreach(variable, container) for (variable : container)
#define forever for (;;)

#define check(condition) host_check(condition)
#define checkf(condition, ...) host_check(condition)
#define checkCode(code) code
#define verify(condition) host_check(condition)
#define ensure(condition) host_check(condition)
#define TEXT(text) u##text
#define PI (3.1415926535897932f)
#define INDEX_NONE (-1)

#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#define pascal
#define cdecl
#define small char
#define hyper long long
#define interface struct
#define IN
#define OUT
#define OPTIONAL
#define CONST const
#define ERROR 0
#define DELETE (0x00010000L)
#define Yield()

#define Bool int
#define Status int
#define True 1
#define False 0
#define None 0L
#define Success 0
#define Always 2
#define Above 0
#define Below 1
#define Opposite 4
#define Complex 0
#define Convex 2
#define Unsorted 0
#define Expose 12
#define KeyPress 2
#define CurrentTime 0L

#include "public_headers.hpp"

#if !defined(emit) || !defined(slots) || !defined(check) || !defined(None) || !defined(small)
#error "a host's macro is gone"
#endif

bool use_second_names(const cellfall::match3::extension_context& own) {
    own.add_event("sparkle");
    return cellfall::match3::check_level({}) && cellfall::tetris::check_settings({});
}
