#include "content/manifest.h"

#include "base/unicode.h"
#include "content/mod_folder.h"
#include "content/translations.h"
#include "nyan/outline.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_DESCRIPTION = 1000, LONGEST_QUOTATION = 40, MOST_DIGITS = 9 };

static const char digits[] = "0123456789";
static const char at_least[] = ">=";
static const char usual_version[] = "1.0";

/* Versions */

int version_compare(Version a, Version b)
{
    for (int i = 0; i < VERSION_PARTS; i++)
        if (a.parts[i] != b.parts[i])
            return COMPARE(a.parts[i], b.parts[i]);
    return 0;
}

static bool parse_version(const char *text, NyanPlace place, Version *version, Error *error)
{
    Version parsed = {text};
    const char *at = text;
    for (int i = 0; i < VERSION_PARTS; i++) {
        size_t length = strspn(at, digits);
        if (!length || length > MOST_DIGITS)
            break;
        parsed.parts[i] = (int)strtol(at, NULL, 10);
        at += length;
        if (!*at) {
            *version = parsed;
            return true;
        }
        if (*at++ != '.')
            break;
    }
    char quoted[LONGEST_QUOTATION + 1];
    snprintf(quoted, sizeof quoted, "%s", text);
    return nyan_refuse(
        error, place,
        MESSAGE_OF(
            "a version is up to {limit} numbers with dots between, such as \"1.2\", not \"{text}\"",
            with_number("limit", VERSION_PARTS), {"text", quoted}));
}

/* Members */

typedef struct Form {
    const NyanWrittenObject *mod;
    Arena *arena;
    Error *error;
} Form;

static const NyanWrittenMember *find_member(Form form, const char *name)
{
    EACH(member, form.mod->members)
        if (strcmp(member->name, name) == 0 && member->value)
            return member;
    return NULL;
}

static bool check_assigned(Form form, const NyanWrittenMember *member)
{
    return member->is_assigned ||
           nyan_refuse(form.error, member->place,
                       MESSAGE_OF("set '{member}' with a plain '='", {"member", member->name}));
}

/* Leaves `*text` alone if the member is not there. */
static bool read_text(Form form, const char *name, size_t longest, const char **text)
{
    const NyanWrittenMember *member = find_member(form, name);
    if (!member)
        return true;
    if (!check_assigned(form, member))
        return false;
    if (member->terms.count != 1 || member->terms.items[0].value.kind != NYAN_TEXT)
        return nyan_refuse(form.error, member->place,
                           MESSAGE_OF("'{member}' is one text, in quotes", {"member", name}));
    const char *line = unicode_tidy(form.arena, member->terms.items[0].value.text);
    if (!unicode_is_printable(line))
        return nyan_refuse(form.error, member->place,
                           MESSAGE_OF("'{member}' holds a control character", {"member", name}));
    if (strlen(line) > longest)
        return nyan_refuse(form.error, member->place,
                           MESSAGE_OF("'{member}' may be at most {limit} bytes long",
                                      {"member", name}, with_number("limit", (int64_t)(longest))));
    *text = line[0] ? line : *text;
    return true;
}

static bool read_version(Form form, Version *version)
{
    const NyanWrittenMember *member = find_member(form, "version");
    const char *text = member ? "" : usual_version;
    return read_text(form, "version", LONGEST_MOD_NAME, &text) &&
           parse_version(text, member ? member->place : form.mod->place, version, form.error);
}

static bool read_mention(Form form, NyanTerm term, Mention *mention)
{
    if (term.value.kind != NYAN_TEXT)
        return nyan_refuse(form.error, term.place,
                           MESSAGE_OF("name a mod by its folder, in quotes, such as \"fairs\""));
    const char *text = term.value.text, *sign = strstr(text, at_least);
    size_t length = sign ? (size_t)(sign - text) : strlen(text);
    const char *key = unicode_tidy(form.arena, arena_substring(form.arena, text, length));
    *mention = (Mention){key, .place = term.place};
    if (!key[0] || strlen(key) > NAME_MAX || strpbrk(key, "<=>/") || !unicode_is_printable(key))
        return nyan_refuse(
            form.error, term.place,
            MESSAGE_OF(
                "name a mod like \"fairs\" or, with its least version, like \"fairs >= 1.2\""));
    return !sign || parse_version(unicode_tidy(form.arena, sign + strlen(at_least)), term.place,
                                  &mention->least, form.error);
}

static bool read_mentions(Form form, const char *name, Mentions *mentions)
{
    const NyanWrittenMember *member = find_member(form, name);
    if (!member)
        return true;
    int count = member->terms.count;
    if (!check_assigned(form, member))
        return false;
    if (count > MENTION_LIMIT)
        return nyan_refuse(form.error, member->place,
                           MESSAGE_OF("'{member}' may name at most {limit} mods", {"member", name},
                                      with_number("limit", MENTION_LIMIT)));
    Mention *items = ARENA_NEW(form.arena, Mention, count);
    for (int i = 0; i < count; i++)
        if (!read_mention(form, member->terms.items[i], &items[i]))
            return false;
    *mentions = (Mentions){items, count};
    return true;
}

static bool read_form(Form form, Manifest *manifest)
{
    return read_text(form, "name", LONGEST_MOD_NAME, &manifest->name) &&
           read_text(form, "description", LONGEST_DESCRIPTION, &manifest->description) &&
           read_version(form, &manifest->version) &&
           read_mentions(form, "dependencies", &manifest->dependencies) &&
           read_mentions(form, "load_after", &manifest->load_after) &&
           read_mentions(form, "load_before", &manifest->load_before);
}

/* The folder and its file */

static bool read_file(Manifest *manifest, Arena *scratch, Arena *arena, Error *error)
{
    NyanFile file = {.shown = mod_folder_manifest(arena, manifest->folder)};
    NyanOutline outline;
    if (!file_read(scratch, file.shown, NYAN_FILE_LIMIT, &file.text, error) ||
        !nyan_outline(file, arena, &outline, error))
        return false;
    EACH(object, outline)
        if (strcmp(object->name, "Mod") == 0)
            return read_form((Form){object, arena, error}, manifest);
    return nyan_refuse(error, (NyanPlace){file.shown, 1, 1},
                       MESSAGE_OF("this file needs an object `Mod(base.kinds.Mod)`"));
}

static void translate(Manifest *manifest, Arena *arena)
{
    Translations translations = {0};
    translations_add_folder(&translations, manifest->folder);
    manifest->name = translations_find(&translations, arena, VERBATIM("Mod.name"), manifest->name);
    manifest->description =
        translations_find(&translations, arena, VERBATIM("Mod.description"), manifest->description);
    translations_free(&translations);
}

bool manifest_read(Manifest *manifest, const char *path, Arena *arena, Error *error)
{
    Arena scratch = {0};
    const char *found = mod_folder_find(&scratch, path, error);
    const char *folder = arena_string(arena, found ? found : path);
    const char *real = file_resolve(arena, folder);
    const char *name = unicode_printable(arena, unicode_tidy(arena, file_name(real)));
    *manifest = (Manifest){folder, real, mod_folder_key(arena, folder), name, "", {""}};
    bool read = found && read_file(manifest, &scratch, arena, error);
    if (read)
        translate(manifest, arena);
    arena_free(&scratch);
    return read;
}
