#include "content/mod_name.h"

#include "base/hash.h"
#include "base/language/message.h"
#include "base/text.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static const char digits[] = "0123456789";
static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

bool mod_name_is_plain(const char *name)
{
    return name[0] && !name[strspn(name, letters)] && !strchr(digits, name[0]);
}

/* In lower case and without accents. Invalid text is copied as it is. */
static const char *bare(Arena *arena, const char *name)
{
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                     UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    const char *copy = arena_string(arena, mapped ? (const char *)mapped : name);
    free(mapped);
    return copy;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

const char *mod_name_spelling(Arena *arena, const char *name)
{
    if (mod_name_is_plain(name))
        return arena_string(arena, name);
    name = bare(arena, name);
    Text plain = {0};
    for (const char *at = name + strcspn(name, letters); *at; at += strcspn(at, letters)) {
        size_t length = strspn(at, letters);
        text_append(&plain, plain.length ? "_" : strchr(digits, *at) ? "mod_" : "");
        text_append_bytes(&plain, at, length);
        at += length;
    }
    /* Names in other alphabets have lost their letters, and must still differ. */
    if (!plain.length || !is_ascii(name))
        text_printf(&plain, "%s_%06x", plain.length ? "" : "mod",
                    (unsigned)(hash_string(0, name) & 0xFFFFFF));
    return text_finish(&plain, arena);
}

/* What comes before the ending that a pattern matches in any letter case; NULL if nothing does. */
static const char *before(Arena *arena, const char *name, const char *ending)
{
    regex_t pattern;
    regmatch_t match;
    if (regcomp(&pattern, ending, REG_EXTENDED | REG_ICASE) != 0)
        abort();
    bool found = regexec(&pattern, name, 1, &match, 0) == 0 && match.rm_so > 0;
    regfree(&pattern);
    return found ? arena_substring(arena, name, (size_t)match.rm_so) : NULL;
}

const char *mod_key_for(Arena *arena, const char *name)
{
    /* A bare number stays, since "Chapter 1" and "Chapter 2" are two mods. */
    static const char additions[] = VERBATIM("(-main|-master"
                                             "|[-_ ]+(v[0-9]+|v?[0-9]+(\\.[0-9]+)+)"
                                             "|( -)? copy( [0-9]+)?"
                                             "| ?\\(([0-9]+|copy)\\))+$");
    const char *stem = mod_name_is_plain(name) ? NULL : before(arena, name, additions);
    return mod_name_spelling(arena, stem ? stem : name);
}

bool mod_is_called(const char *key, const char *name)
{
    Arena scratch = {0};
    bool same = strcasecmp(key, mod_name_spelling(&scratch, name)) == 0 ||
                strcasecmp(key, mod_key_for(&scratch, name)) == 0;
    arena_free(&scratch);
    return same;
}

const char *mod_name_of_source(Arena *arena, const char *file)
{
    return before(arena, file, "\\.nyan(\\.nyan|\\.txt| )*$");
}

const char *mod_name_of_archive(Arena *arena, const char *file)
{
    return before(arena, file, "\\.(zip|7z|rar|tgz|tar(\\.(gz|bz2|xz|zst))?)$");
}
