#include "screens/menus/table_choice.h"

TableForm table_form_new(void)
{
    TableForm form = {.seats = 1};
    for (int i = 0; i < SEAT_LIMIT; i++)
        form.seat_choices[i].estate = i ? ESTATE_VASSAL : ESTATE_THRONE;
    return form;
}

bool table_form_read(const TableForm *form, const HouseForm *first, Setup *setup, Error *error)
{
    setup->seats = form->seats;
    setup->ironman = form->ironman;
    for (int i = 0; i < form->seats; i++) {
        setup->seat_choices[i] =
            (SeatChoice){form->seat_choices[i].estate,
                         .tradition = i ? form->seat_choices[i].tradition : first->tradition};
        if (!seat_choice_name_house(&setup->seat_choices[i],
                                    i ? form->seat_choices[i].name : first->name, error))
            return false;
    }
    return true;
}

/* Whoever had the throne becomes a vassal of the one who takes it. */
static void build_estate(Ui *ui, TableForm *form, int seat)
{
    static const struct {
        Estate estate;
        const char *label, *meaning;
    } estates[] = {
        {ESTATE_THRONE, N_("Throne"), N_("The empire, and all its troubles")},
        {ESTATE_VASSAL, N_("Vassal"),
         N_("A House sworn to the throne. It can win as kingmaker, by breaking free, or by taking "
            "the throne")},
        {ESTATE_RIVAL, N_("Rival"), N_("A small realm of its own, far from the capital")},
    };
    const char *labels[COUNT_OF(estates)], *tooltips[COUNT_OF(estates)];
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(estates); i++) {
        labels[i] = _(estates[i].label);
        tooltips[i] = _(estates[i].meaning);
        chosen = estates[i].estate == form->seat_choices[seat].estate ? i : chosen;
    }
    if (!ui_segments(ui, (UiChoice){"estate", UI_LABELS(labels), .tooltips = tooltips}, &chosen))
        return;
    Estate estate = estates[chosen].estate;
    for (int i = 0; estate == ESTATE_THRONE && i < SEAT_LIMIT; i++)
        if (form->seat_choices[i].estate == ESTATE_THRONE)
            form->seat_choices[i].estate = ESTATE_VASSAL;
    form->seat_choices[seat].estate = estate;
}

static void build_tradition(Ui *ui, TraditionId *tradition, const Content *content)
{
    int count = content_count(content, DEF_TRADITION), chosen = tradition->n - 1;
    const char **labels = ARENA_NEW(ui_arena(ui), const char *, count),
               **tooltips = ARENA_NEW(ui_arena(ui), const char *, count);
    EACH_DEF(TraditionId, id, content, DEF_TRADITION) {
        labels[id.n - 1] = tradition_get(content, id)->name;
        tooltips[id.n - 1] = tradition_get(content, id)->description;
    }
    if (ui_drop_down(ui,
                     (UiChoice){"tradition", labels, count, .tooltips = tooltips,
                                .placeholder = _("Any tradition"),
                                .width = UI_FIXED(UI_COLUMN_BROAD)},
                     &chosen))
        tradition->n = chosen + 1;
}

static void build_seat_choice(Ui *ui, TableForm *form, HouseForm *first, const Content *content,
                              int seat)
{
    ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("seat %d"), seat + 1),
                             .height = UI_FIXED(UI_CONTROL_HEIGHT), .gap = UI_SPACE_M});
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(UI_COLUMN_NARROW)});
    ui_label(ui, UI_BODY, seat < form->seats ? UI_PLAIN : UI_QUIET, "%s",
             MESSAGE(ui_arena(ui), "Seat {seat}", with_number("seat", seat + 1)));
    ui_end(ui);
    if (seat < form->seats) {
        ui_text_field(ui, (UiTextField){"name", seat ? form->seat_choices[seat].name : first->name,
                                        sizeof first->name, _("The House\u2019s name")});
        build_tradition(ui, seat ? &form->seat_choices[seat].tradition : &first->tradition,
                        content);
        build_estate(ui, form, seat);
    } else if (seat > form->seats) {
        ui_label(ui, UI_BODY, UI_QUIET, "%s", C_("seat", "Empty"));
    } else if (ui_button(ui, (UiButton){_("Add a player"), "add", .kind = UI_BUTTON_LINK})) {
        form->ironman |= form->seats++ == 1;
    }
    ui_end(ui);
}

static void build_dialog(Ui *ui, TableForm *form, HouseForm *first, const Content *content,
                         const char *fault)
{
    ui_dialog_begin(ui, (UiDialog){"table", _("The table"), UI_PANEL_PAGE});
    ui_value_row(ui, _("Players at this computer"), UI_PLAIN, "%d", form->seats);
    bool was_alone = form->seats == 1;
    if (ui_slider(ui, (UiSlider){"seats", 1, SEAT_LIMIT}, &form->seats) &&
        was_alone != (form->seats == 1))
        form->ironman = was_alone;
    for (int seat = 0; seat < SEAT_LIMIT; seat++)
        build_seat_choice(ui, form, first, content, seat);
    ui_checkbox(ui,
                (UiCheckbox){_("Ironman"), "ironman",
                             .tooltip = _("Until the game is over, nobody can fork it or look "
                                          "behind another\u2019s curtain.")},
                &form->ironman);
    ui_label(ui, UI_CAPTION, fault ? UI_BAD : UI_QUIET, "%s",
             fault ? fault
                   : _("Players move in turn, with a curtain between them. The first to move "
                       "changes each month."));
    ui_actions_begin(ui);
    form->open = !ui_button(ui, (UiButton){_("Done"), "done", .kind = UI_BUTTON_PRIMARY});
    ui_end(ui);
    form->open &= !ui_dialog_end(ui);
}

static const char *summary_of(Arena *arena, const TableForm *form)
{
    static const struct {
        const char *plain, *ironman;
    } alone[Estate_COUNT] = {
        [ESTATE_THRONE] = {N_("You hold the throne."), N_("You hold the throne, in ironman.")},
        [ESTATE_VASSAL] = {N_("You are a vassal of the throne."),
                           N_("You are a vassal of the throne, in ironman.")},
        [ESTATE_RIVAL] = {N_("You are a rival of the throne."),
                          N_("You are a rival of the throne, in ironman.")},
    };
    Estate estate = form->seat_choices[0].estate;
    if (form->seats == 1)
        return _(form->ironman ? alone[estate].ironman : alone[estate].plain);
    return MESSAGE(arena,
                   form->ironman
                       ? PLURAL("{count} player takes turns, in ironman.",
                                "{count} players take turns, in ironman.")
                       : PLURAL("{count} player takes turns.", "{count} players take turns."),
                   with_count(form->seats));
}

void table_section(Ui *ui, TableForm *form, HouseForm *first, const Content *content,
                   const char *fault)
{
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_BODY, UI_QUIET, "%s", summary_of(ui_arena(ui), form));
    form->open |= ui_button(ui, (UiButton){_("Seats and hot-seat"), "seats"});
    ui_end(ui);
    if (form->open)
        build_dialog(ui, form, first, content, fault);
}
