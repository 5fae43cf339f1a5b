/* Markdown from the base game's files that declare members: the declarations, their comments, and
 * the limits that the game holds them to. */
#include "base/text.h"
#include "cli/game.h"
#include "cli/mod/mod.h"
#include "content/mods.h"
#include "content/ranges.h"
#include "nyan/outline.h"

#include <stdio.h>
#include <string.h>

static const char introduction[] = VERBATIM(
    "# Reference for modders\n\n"
    "Every member that the base game declares, by file. [Modding](modding.md) shows how to use "
    "them.\nThis page is the output of `fealty-cli mod reference`; to change it, change the "
    "comments in\n`assets/base`.\n\n"
    "A member with no default must be set. An object also has the members of its parents. The "
    "range of\na set or dict of numbers holds for each of them. The figures' present values are "
    "given by\n`fealty-cli mod why`, as in `fealty-cli mod why Court`.\n");

/* One file of the base game. */
typedef struct Chapter {
    const char *space; /* such as "base.kinds" */
    NyanOutline outline;
    NyanNotes notes;
    Arena *arena;
} Chapter;

static bool declares(const NyanWrittenObject *object)
{
    EACH(member, object->members)
        if (member->type)
            return true;
    return false;
}

static bool has_declarations(const Chapter *chapter)
{
    EACH(object, chapter->outline)
        if (declares(object))
            return true;
    return false;
}

/* Words from a comment, which Markdown must not take for a tag or the end of a cell. */
static void print_words(const char *words)
{
    for (; *words; words++)
        printf("%s%c", strchr("|<*", *words) ? "\\" : "", *words);
}

static void print_paragraph(const char *words)
{
    words += strspn(words, "- ");
    if (!words[0])
        return;
    putchar('\n');
    print_words(words);
    putchar('\n');
}

static void print_meaning(const Chapter *chapter, NyanPlace place)
{
    NyanNote note = nyan_note_at(chapter->notes, place.line);
    print_words(note.above);
    fputs(note.above[0] && note.beside[0] ? " " : "", stdout);
    print_words(note.beside);
    puts(note.above[0] || note.beside[0] ? " |" : "|");
}

static void print_cell(const char *markdown)
{
    printf("%s%s| ", markdown, markdown[0] ? " " : "");
}

/* As nyan would take it, with no exponent. */
static const char *number_text(Arena *arena, double number)
{
    char *text = arena_printf(arena, "%.9f", number), *last = text + strlen(text) - 1;
    while (*last == '0')
        *last-- = '\0';
    if (*last == '.')
        *last = '\0';
    return text;
}

static bool holds_numbers(const char *type)
{
    return !strcmp(type, "int") || !strcmp(type, "float") || strstr(type, "float)") ||
           strstr(type, "(int)") || strstr(type, " int)");
}

static const char *range_text(Arena *arena, const char *object, const NyanWrittenMember *member)
{
    Range range;
    if (!range_find(object, member->name, &range))
        return "";
    const char *least = number_text(arena, range.min), *most = number_text(arena, range.max);
    if (holds_numbers(member->type))
        return arena_printf(arena, VERBATIM("%s to %s"), least, most);
    return range.max ? arena_printf(arena, VERBATIM("%s to %s entries"), least, most)
                     : arena_printf(arena, VERBATIM("%s or more entries"), least);
}

static const char *parents_text(Arena *arena, const NyanWrittenObject *object)
{
    Text text = {0};
    EACH(parent, object->parents)
        text_printf(&text, "%s`%s`", text.length ? ", " : "", *parent);
    return text_finish(&text, arena);
}

/* A figure's value is no default, and would make this page stale whenever the game was tuned. */
static void print_declarations(const Chapter *chapter, const NyanWrittenObject *object)
{
    bool has_defaults = !strstr(chapter->space, ".figures.");
    printf("\n### %s\n", object->name);
    print_paragraph(nyan_note_at(chapter->notes, object->place.line).above);
    if (object->parents.count)
        printf(VERBATIM("\nDescends from %s.\n"), parents_text(chapter->arena, object));
    printf(VERBATIM("\n| Member | Type |%s Range | Meaning |\n|---|---|%s---|---|\n"),
           has_defaults ? VERBATIM(" Default |") : "", has_defaults ? "---|" : "");
    EACH(member, object->members) {
        if (!member->type)
            continue;
        printf("| `%s` | `%s` | ", member->name, member->type);
        if (has_defaults)
            print_cell(member->value ? arena_printf(chapter->arena, "`%s`", member->value) : "");
        print_cell(range_text(chapter->arena, object->name, member));
        print_meaning(chapter, member->place);
    }
}

static void print_chapter(const Chapter *chapter)
{
    printf("\n## %s\n", chapter->space);
    NyanNote opening = chapter->notes.count ? chapter->notes.items[0] : (NyanNote){0};
    if (opening.line && opening.line < chapter->outline.items[0].place.line)
        print_paragraph(opening.above);

    bool is_in_table = false;
    EACH(object, chapter->outline) {
        const char *apart = nyan_note_at(chapter->notes, object->place.line).apart;
        print_paragraph(apart);
        if (declares(object)) {
            print_declarations(chapter, object);
        } else if (!strchr(object->name, '.')) {
            if (!is_in_table || apart[0])
                fputs(VERBATIM("\n| Object | Is a | Meaning |\n|---|---|---|\n"), stdout);
            printf("| `%s` | %s | ", object->name, parents_text(chapter->arena, object));
            print_meaning(chapter, object->place);
        }
        is_in_table = !declares(object);
    }
}

static const char *namespace_of(Arena *arena, const char *path)
{
    char *space = arena_substring(arena, path, strcspn(path, "."));
    for (char *slash = space; (slash = strchr(slash, '/'));)
        *slash = '.';
    return space;
}

/* The files at the top of the folder say most, and come first. */
static int compare_chapters(const void *left, const void *right)
{
    const char *a = ((const Chapter *)left)->space, *b = ((const Chapter *)right)->space;
    int order = COMPARE(strchr(a, '.') != strrchr(a, '.'), strchr(b, '.') != strrchr(b, '.'));
    return order ? order : strcmp(a, b);
}

static void print_contents(const Chapter *chapters, int count)
{
    fputs(VERBATIM("\n| File | Declares |\n|---|---|\n"), stdout);
    for (int i = 0; i < count; i++) {
        printf("| [`%s`](#", chapters[i].space);
        for (const char *at = chapters[i].space; *at; at++)
            if (*at != '.')
                putchar(*at);
        const char *separator = ") | ";
        EACH(object, chapters[i].outline) {
            if (declares(object)) {
                printf("%s%s", separator, object->name);
                separator = ", ";
            }
        }
        puts(" |");
    }
}

static bool print_reference(Call *call, const Mods *base)
{
    Arena *arena = &call->arena;
    Chapter *chapters = ARENA_NEW(arena, Chapter, base->files.count);
    int count = 0;
    EACH(file, base->files) {
        Chapter chapter = {namespace_of(arena, file->path), .notes = nyan_notes(file->text, arena),
                           .arena = arena};
        if (!nyan_outline(*file, arena, &chapter.outline, &call->error))
            return false;
        if (has_declarations(&chapter))
            chapters[count++] = chapter;
    }
    array_sort(chapters, count, sizeof *chapters, compare_chapters);

    fputs(introduction, stdout);
    print_contents(chapters, count);
    for (int i = 0; i < count; i++)
        print_chapter(&chapters[i]);
    return true;
}

static Status run(Call *call)
{
    Mods base = {0};
    bool printed = mods_add_folder(&base, call_base_folder(call), &call->error) &&
                   print_reference(call, &base);
    mods_free(&base);
    return printed ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_mod_reference = {
    .name = VERBATIM("mod reference"),
    .operands = "",
    .summary =
        N_("Prints every member that a mod can set, with its meaning and range, as Markdown."),
    .example = VERBATIM("mod reference > docs/reference.md"),
    .run = run,
    .is_for_programs = call_always,
};
