#include "content/manifest.h"

#include "base/text.h"
#include "base/unicode.h"
#include "nyan/outline.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 80, LONGEST_DESCRIPTION = 1000, MOST_DIGITS = 9 };

static const char digits[] = "0123456789";
static const char key_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
static const char at_least[] = ">=";
static const char usual_version[] = "1.0";

/* Names and versions */

const char *mod_key_for(Arena *arena, const char *name)
{
    Text key = {0};
    for (name += strcspn(name, key_letters); *name; name += strcspn(name, key_letters)) {
        size_t length = strspn(name, key_letters);
        text_append(&key, key.length ? "_" : strchr(digits, *name) ? "mod_" : "");
        text_append_bytes(&key, name, length);
        name += length;
    }
    return key.length ? text_finish(&key, arena) : "my_mod";
}

bool mod_is_called(const char *key, const char *name)
{
    Arena scratch = {0};
    bool same = strpbrk(key, key_letters) && strpbrk(name, key_letters)
                    ? strcasecmp(mod_key_for(&scratch, key), mod_key_for(&scratch, name)) == 0
                    : strcmp(key, name) == 0;
    arena_free(&scratch);
    return same;
}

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
    return nyan_fail_at(error, place,
                        "a version is up to %d numbers with dots between, such as \"1.2\", not "
                        "\"%.40s\"",
                        VERSION_PARTS, text);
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
           nyan_fail_at(form.error, member->place, "set '%s' with a plain '='", member->name);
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
        return nyan_fail_at(form.error, member->place, "'%s' is one text, in quotes", name);
    const char *line = unicode_tidy(form.arena, member->terms.items[0].value.text);
    if (!unicode_is_printable(line))
        return nyan_fail_at(form.error, member->place, "'%s' holds a control character", name);
    if (strlen(line) > longest)
        return nyan_fail_at(form.error, member->place, "'%s' may be at most %zu bytes long", name,
                            longest);
    *text = line[0] ? line : *text;
    return true;
}

static bool read_version(Form form, Version *version)
{
    const NyanWrittenMember *member = find_member(form, "version");
    const char *text = member ? "" : usual_version;
    return read_text(form, "version", LONGEST_NAME, &text) &&
           parse_version(text, member ? member->place : form.mod->place, version, form.error);
}

static bool read_mention(Form form, NyanTerm term, Mention *mention)
{
    if (term.value.kind != NYAN_TEXT)
        return nyan_fail_at(form.error, term.place,
                            "name a mod by its folder, in quotes, such as \"fairs\"");
    const char *text = term.value.text, *sign = strstr(text, at_least);
    size_t length = sign ? (size_t)(sign - text) : strlen(text);
    const char *key = unicode_tidy(form.arena, arena_substring(form.arena, text, length));
    *mention = (Mention){key, .place = term.place};
    if (!key[0] || strlen(key) > NAME_MAX || strpbrk(key, "<=>/") || !unicode_is_printable(key))
        return nyan_fail_at(form.error, term.place,
                            "name a mod like \"fairs\" or, with its least version, like "
                            "\"fairs >= 1.2\"");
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
        return nyan_fail_at(form.error, member->place, "'%s' may name at most %d mods", name,
                            MENTION_LIMIT);
    Mention *items = ARENA_NEW(form.arena, Mention, count);
    for (int i = 0; i < count; i++)
        if (!read_mention(form, member->terms.items[i], &items[i]))
            return false;
    *mentions = (Mentions){items, count};
    return true;
}

static bool read_form(Form form, Manifest *manifest)
{
    return read_text(form, "name", LONGEST_NAME, &manifest->name) &&
           read_text(form, "description", LONGEST_DESCRIPTION, &manifest->description) &&
           read_version(form, &manifest->version) &&
           read_mentions(form, "dependencies", &manifest->dependencies) &&
           read_mentions(form, "load_after", &manifest->load_after) &&
           read_mentions(form, "load_before", &manifest->load_before);
}

/* The folder and its file */

static bool read_file(Manifest *manifest, Arena *scratch, Arena *arena, Error *error)
{
    NyanFile file = {.shown = arena_printf(arena, "%s/mod.nyan", manifest->folder)};
    NyanOutline outline;
    if (!file_read(scratch, file.shown, NYAN_FILE_LIMIT, &file.text, error) ||
        !nyan_outline(file, arena, &outline, error))
        return false;
    EACH(object, outline)
        if (strcmp(object->name, "Mod") == 0)
            return read_form((Form){object, arena, error}, manifest);
    return nyan_fail_at(error, (NyanPlace){file.shown, 1, 1},
                        "this file needs an object `Mod(base.kinds.Mod)`");
}

bool manifest_exists(const char *folder)
{
    Arena scratch = {0};
    bool exists = file_exists(arena_printf(&scratch, "%s/mod.nyan", folder));
    arena_free(&scratch);
    return exists;
}

/* An editor may have changed the file's name, or unpacking may have added a folder. */
static bool refuse_folder(const char *folder, Arena *arena, Error *error)
{
    const char *advice = "";
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && !advice[0] && (entry = readdir(listing));) {
        const char *path = arena_printf(arena, "%s/%s", folder, entry->d_name);
        if (strncasecmp(entry->d_name, "mod.nyan", strlen("mod.nyan")) == 0)
            advice = arena_printf(arena, "; rename %s", path);
        else if (entry->d_name[0] != '.' && manifest_exists(path))
            advice = arena_printf(arena, ", such as %s", path);
    }
    if (listing)
        closedir(listing);
    return error_set(error, "%s is not a mod: a mod is a folder with a mod.nyan in it%s", folder,
                     advice);
}

static bool check_key(const Manifest *manifest, Arena *arena, Error *error)
{
    const char *key = mod_key_for(arena, manifest->key);
    return strcmp(key, manifest->key) == 0 ||
           error_set(error,
                     "%s: a mod's folder is its name in nyan, which may have only letters, digits "
                     "and underscores; rename \"%s\" to \"%s\"",
                     manifest->folder, manifest->key, key);
}

bool manifest_read(Manifest *manifest, const char *folder, Arena *arena, Error *error)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    folder = arena_substring(arena, folder, length);

    char real[PATH_MAX];
    int failure = realpath(folder, real) ? 0 : errno;
    const char *key = failure ? folder : arena_string(arena, strrchr(real, '/') + 1);
    *manifest =
        (Manifest){folder, key, unicode_printable(arena, unicode_tidy(arena, key)), "", {""}};
    if (failure)
        return error_set(error, "cannot read the mod %s: %s", folder, strerror(failure));
    if (!manifest_exists(folder))
        return refuse_folder(folder, arena, error);

    Arena scratch = {0};
    bool read = read_file(manifest, &scratch, arena, error) && check_key(manifest, &scratch, error);
    arena_free(&scratch);
    return read;
}
