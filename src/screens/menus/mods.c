#include "screens/menus/mods.h"

#include "base/text.h"
#include "base/unicode.h"
#include "content/mod_folder.h"
#include "screens/menus/sheet.h"

#include <string.h>

static bool is_loaded(const ModMenu *menu, const Manifest *manifest)
{
    EACH(loaded, menu->loaded)
        if (strcmp(loaded->real, manifest->real) == 0)
            return true;
    return false;
}

/* What players read for a mod, which is its key if it is not in the list. */
static const char *name_of(const ModMenu *menu, const char *key)
{
    EACH(mod, menu->list)
        if (!mod->fault && mod_is_called(mod->manifest.key, key))
            return mod->manifest.name;
    return key;
}

static void add_name(Text *names, const char *name)
{
    text_printf(names, "%s%s", names->length ? ", " : "", name);
}

static const char *loaded_names(Ui *ui, const ModMenu *menu)
{
    Text names = {0};
    EACH(manifest, menu->loaded)
        add_name(&names, manifest->name);
    return text_finish(&names, ui_arena(ui));
}

static const char *needs_of(Ui *ui, const ModMenu *menu, const Manifest *manifest)
{
    Text names = {0};
    EACH(need, manifest->dependencies) {
        const char *name = name_of(menu, need->key);
        add_name(&names, need->least.text ? MESSAGE(ui_arena(ui), "{mod} {version} or later",
                                                    {"mod", name}, {"version", need->least.text})
                                          : name);
    }
    return text_finish(&names, ui_arena(ui));
}

/* The loaded mods that depend on it; empty for none. */
static const char *dependants_of(Ui *ui, const ModMenu *menu, const char *key)
{
    Text names = {0};
    EACH(manifest, menu->loaded)
        EACH(need, manifest->dependencies)
            if (mod_is_called(key, need->key))
                add_name(&names, manifest->name);
    return text_finish(&names, ui_arena(ui));
}

/* Why its tick cannot be changed; NULL if it can. */
static const char *hindrance(Ui *ui, const ModMenu *menu, const ListedMod *mod)
{
    if (!is_loaded(menu, &mod->manifest))
        return mod->fault ? _("It does not load") : NULL;
    const char *dependants = dependants_of(ui, menu, mod->manifest.key);
    return dependants[0] ? MESSAGE(ui_arena(ui), "Needed by {mods}", {"mods", dependants}) : NULL;
}

/* Only the first mistake, and without the long way to the mod's own folder. */
static void build_fault(Ui *ui, const Manifest *manifest, const char *fault)
{
    size_t length = strlen(manifest->folder);
    if (strncmp(fault, manifest->folder, length) == 0)
        fault += strchr("/:", fault[length])
                     ? length + strspn(fault + length, "/: ")
                     : (size_t)(file_name(manifest->folder) - manifest->folder);
    size_t end = strcspn(fault, "\n");
    const char *first = arena_substring(ui_arena(ui), fault, end);
    ui_text(ui, (UiText){"fault", UI_CAPTION, UI_BAD, .wrap = true}, "%s",
            fault[end] ? MESSAGE(ui_arena(ui), "{mistake} ({command} lists more)",
                                 {"mistake", first}, {"command", VERBATIM("fealty-cli mod check")})
                       : first);
}

static void build_mod(Ui *ui, const ModMenu *menu, const ListedMod *mod, Request *request)
{
    const Manifest *manifest = &mod->manifest;
    const char *hindered = hindrance(ui, menu, mod);
    bool is_on = is_loaded(menu, manifest);
    ui_card_begin(ui,
                  (UiBox){manifest->key, (uint64_t)(mod - menu->list.items), .gap = UI_SPACE_XS});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    if (ui_checkbox(ui, (UiCheckbox){manifest->name, "tick", hindered}, &is_on))
        *request = (Request){REQUEST_TOGGLE_MOD, .text = manifest->folder};
    ui_text(ui, (UiText){"version", UI_CAPTION, UI_QUIET}, "%s", manifest->version.text);
    ui_end(ui);

    if (manifest->description[0])
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", manifest->description);
    if (manifest->dependencies.count)
        ui_paragraph(
            ui, UI_CAPTION, UI_GOLD, "%s",
            MESSAGE(ui_arena(ui), "Needs {mods}.", {"mods", needs_of(ui, menu, manifest)}));
    if (is_on && hindered)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s.", hindered);
    EACH(line, mod->left_out)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s", *line);
    if (mod->fault)
        build_fault(ui, manifest, mod->fault);
    else if (menu->refused && strcmp(menu->refused, manifest->folder) == 0)
        build_fault(ui, manifest, menu->refusal);
    ui_end(ui);
}

void screen_mods(Ui *ui, const ModMenu *menu, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "mods", _("Mods"), UI_PANEL_BROAD);
    EACH(mod, menu->list)
        build_mod(ui, menu, mod, request);
    if (menu->loaded.count > 1) {
        ui_heading(ui, "%s", _("Load order"));
        ui_text(ui, (UiText){"order", UI_CAPTION, UI_PLAIN, .wrap = true}, "%s",
                loaded_names(ui, menu));
    }
    ui_heading(ui, "%s", _("To install a mod"));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(ui_arena(ui), "Put its folder in {path}",
                         {"path", unicode_printable(ui_arena(ui), menu->home)}));
    if (menu_sheet_end(
            ui, (UiButton){_("Reload"), "reload", .tooltip = _("Reads every mod's files again.")},
            request))
        request->kind = REQUEST_OPEN_MODS;
    menu_page_end(ui);
}

void mods_section(Ui *ui, const ModMenu *menu, Request *request)
{
    ui_row_begin(ui, (UiBox){"mod_line", .gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    if (menu->loaded.count)
        ui_label(ui, UI_BODY, UI_PLAIN, "%s",
                 MESSAGE(ui_arena(ui), "With {mods}", {"mods", loaded_names(ui, menu)}));
    else
        ui_label(ui, UI_BODY, UI_QUIET, "%s", _("The base game, with no mods."));
    if (ui_button(ui, (UiButton){_("Choose mods"), "choose"}))
        request->kind = REQUEST_OPEN_MODS;
    ui_end(ui);
    if (menu->left_out)
        ui_paragraph(
            ui, UI_CAPTION, UI_GOLD, "%s",
            _("Some of the mods\u2019 files are not read. Choose mods says which, and why."));
}
