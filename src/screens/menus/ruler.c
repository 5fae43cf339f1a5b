#include "screens/menus/ruler.h"

#include "prose/court/character.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "rules/realm/ruler.h"

static void build_trait(Ui *ui, Ruler *ruler, const Content *content, TraitSlot slot)
{
    int most = 1 + content_count(content, DEF_TRAIT), count = 1, chosen = 0;
    const char **labels = ARENA_NEW(ui_arena(ui), const char *, most);
    const char **tooltips = ARENA_NEW(ui_arena(ui), const char *, most);
    TraitId *ids = ARENA_NEW(ui_arena(ui), TraitId, most);
    labels[0] = slot == TRAIT_AMBITION ? _("No ambition") : _("No trait");
    EACH_DEF(TraitId, id, content, DEF_TRAIT) {
        const Trait *trait = trait_get(content, id);
        if ((bool)trait->ambition != (slot == TRAIT_AMBITION))
            continue;
        chosen = SAME(id, ruler->trait[slot]) ? count : chosen;
        labels[count] = trait->price
                            ? ui_format(ui, "%s (%s)", trait->name,
                                        figure_text(ui_arena(ui), FIXED(trait->price), UNIT_NUMBER))
                            : trait->name;
        tooltips[count] = trait_text(ui_arena(ui), trait);
        ids[count++] = id;
    }
    if (ui_drop_down(ui,
                     (UiChoice){CHOICE_KEY_OF(TraitSlot, slot), labels, count, .tooltips = tooltips,
                                .width = UI_GROW},
                     &chosen))
        ruler->trait[slot] = ids[chosen];
}

static void build_person(Ui *ui, RulerForm *form, const Content *content)
{
    const char *const sexes[] = {_("Man"), _("Woman")};
    Ruler *ruler = &form->ruler;
    int sex = ruler->woman;
    ui_heading(ui, "%s", _("The person"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    ui_text_field(ui, (UiTextField){"name", form->name, sizeof form->name, _("A given name")});
    if (ui_segments(ui, (UiChoice){"sex", UI_LABELS(sexes)}, &sex))
        ruler->woman = sex;
    ui_end(ui);
    ui_value_row(ui, _("Age"), UI_PLAIN, "%d", ruler->age);
    ui_slider(ui,
              (UiSlider){"age", content->founding.youngest_ruler, content->founding.oldest_ruler,
                         .tooltip = _("Youth costs points.")},
              &ruler->age);
    ui_heading(ui, "%s", _("Traits, and their price in points"));
    EACH_CHOICE(TraitSlot, slot)
        build_trait(ui, ruler, content, slot);
}

static void build_skills(Ui *ui, Ruler *ruler)
{
    ui_heading(ui, "%s", _("Skills, at a point each"));
    EACH_CHOICE(Skill, skill) {
        ui_value_row(ui, skill_name(skill), UI_PLAIN, "%d", ruler->skill[skill]);
        ui_slider(
            ui,
            (UiSlider){CHOICE_KEY_OF(Skill, skill), 1, HIGHEST_SKILL, .tooltip = skill_use(skill)},
            &ruler->skill[skill]);
    }
}

bool ruler_form_read(const RulerForm *form, const Content *content, Ruler *ruler, Error *error)
{
    *ruler = form->ruler;
    return !ruler->age ||
           (ruler_name(ruler, form->name, error) && ruler_check(content, ruler, error));
}

static void build_dialog(Ui *ui, RulerForm *form, const Content *content)
{
    ui_dialog_begin(ui, (UiDialog){"ruler", _("Your ruler"), UI_PANEL_PAGE});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START});
    ui_column_begin(ui, (UiBox){.width = UI_SHARE(1), .gap = UI_SPACE_XS});
    build_person(ui, form, content);
    ui_end(ui);
    ui_column_begin(ui, (UiBox){.width = UI_SHARE(1), .gap = UI_SPACE_XS});
    build_skills(ui, &form->ruler);
    ui_end(ui);
    ui_end(ui);

    Error error;
    Ruler ruler;
    bool sound = ruler_form_read(form, content, &ruler, &error);
    int cost = ruler_cost(content, &form->ruler), budget = content->founding.ruler_budget;
    const char *fault =
        sound ? NULL : MESSAGE(ui_arena(ui), "{fault.upper}.", {"fault", error.message});
    bool affordable = cost <= budget;
    ui_value_row(ui, _("Points spent"), affordable ? UI_PLAIN : UI_BAD, "%s",
                 MESSAGE(ui_arena(ui), "{spent} of {budget}", with_number("spent", cost),
                         with_number("budget", budget)));
    ui_meter(ui, (float)cost / (float)budget, affordable ? UI_GOLD : UI_BAD);
    ui_label(ui, UI_CAPTION, sound ? UI_QUIET : UI_BAD, "%s",
             sound ? _("A flaw gives points back.") : fault);

    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Leave it to chance"), "chance"}))
        *form = (RulerForm){0};
    if (ui_button(ui, (UiButton){_("Done"), "done", .kind = UI_BUTTON_PRIMARY, .disabled = fault}))
        form->open = false;
    ui_end(ui);
    if (ui_dialog_end(ui))
        form->open = false;
}

void ruler_section(Ui *ui, RulerForm *form, const Content *content)
{
    const Ruler *ruler = &form->ruler;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    if (ruler->age)
        ui_label(ui, UI_BODY, UI_PLAIN, "%s",
                 MESSAGE(ui_arena(ui),
                         form->name[0] ? N_("{ruler}, aged {age}") : N_("Your ruler, aged {age}"),
                         {"ruler", form->name, .form = ruler->woman ? "woman" : "man"},
                         with_number("age", ruler->age)));
    else
        ui_label(ui, UI_BODY, UI_QUIET, "%s", _("Your ruler is left to chance."));
    if (ui_button(ui, (UiButton){_("Design the ruler"), "design"})) {
        form->ruler = ruler->age ? *ruler : ruler_ordinary();
        form->open = true;
    }
    ui_end(ui);
    if (form->open)
        build_dialog(ui, form, content);
}
