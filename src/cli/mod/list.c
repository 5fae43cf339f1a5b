#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/mod/mod.h"
#include "content/installed.h"
#include "content/mod_list.h"

#include <stdio.h>
#include <string.h>

static const char *mentions_text(Arena *arena, Mentions mentions)
{
    Text text = {0};
    EACH(mention, mentions) {
        text_printf(&text, "%s%s", text.length ? ", " : "", mention->key);
        if (mention->least.text)
            text_printf(&text, " >= %s", mention->least.text);
    }
    return text_finish(&text, arena);
}

static const char *lines_text(Arena *arena, Paths lines)
{
    Text text = {0};
    EACH(line, lines)
        text_printf(&text, "%s%s", text.length ? "\n" : "", *line);
    return text_finish(&text, arena);
}

static void print_sheet(Call *call, ModList list)
{
    Sheet sheet = {.keys = COLUMNS("key", "name", "version", "description", "dependencies",
                                   "folder", "error", "warning")};
    EACH(mod, list) {
        const Manifest *manifest = &mod->manifest;
        sheet_text(&sheet, manifest->key);
        sheet_text(&sheet, manifest->name);
        sheet_text(&sheet, manifest->version.text);
        sheet_text(&sheet, manifest->description);
        sheet_text(&sheet, mentions_text(&call->arena, manifest->dependencies));
        sheet_text(&sheet, unicode_printable(&call->arena, manifest->folder));
        sheet_text(&sheet, mod->fault ? mod->fault : "");
        sheet_text(&sheet, lines_text(&call->arena, mod->left_out));
    }
    sheet_print(&sheet, call_format(call));
}

static void print_mod(Arena *arena, const ListedMod *mod)
{
    const Manifest *manifest = &mod->manifest;
    printf("%s: %s%s%s\n", manifest->key, manifest->name, manifest->version.text[0] ? " " : "",
           manifest->version.text);
    if (manifest->description[0])
        printf("  %s\n", manifest->description);
    if (manifest->dependencies.count)
        printf("  %s\n", MESSAGE(arena, "Needs {mods}.",
                                 {"mods", mentions_text(arena, manifest->dependencies)}));
    if (mod->fault)
        printf("  %s\n",
               MESSAGE(arena, "Does not load: {cause}",
                       {"cause", arena_substring(arena, mod->fault, strcspn(mod->fault, "\n"))}));
    EACH(line, mod->left_out)
        printf("  %s\n", MESSAGE(arena, "Warning: {problem}", {"problem", *line}));
    putchar('\n');
}

static Status run(Call *call)
{
    const char *base = call_base_folder(call);
    ModList list = mod_list_read(&call->arena, base, (Paths){0});
    if (call_format(call) != FORMAT_TEXT) {
        print_sheet(call, list);
        return STATUS_DONE;
    }
    EACH(mod, list)
        print_mod(&call->arena, mod);
    puts(MESSAGE(
        &call->arena, "To install a mod, put its folder in {folder}",
        {"folder", unicode_printable(&call->arena, installed_homes(&call->arena, base).items[0])}));
    return STATUS_DONE;
}

const Command command_mod_list = {
    .name = VERBATIM("mod list"),
    .operands = "",
    .summary = N_("Lists the installed mods, and says which do not load."),
    .example = VERBATIM("mod list --json"),
    .options = {JSON_OPTION, CSV_OPTION},
    .run = run,
};
