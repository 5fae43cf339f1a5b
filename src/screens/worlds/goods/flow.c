#include "prose/figure.h"
#include "rules/worlds/industry.h"
#include "screens/parts/goods.h"
#include "screens/parts/words.h"
#include "screens/worlds/goods/panels.h"

enum { WORLDS_NAMED = 3, STREAM_LIMIT = WORLDS_NAMED + 6 };

/* In points: the room for each stream's words, and the thinnest that a ribbon is drawn. */
enum { PITCH = UI_ROW_COMPACT, THINNEST = 1 };

/* A named world's part in the flow, or some other's. */
typedef struct Stream {
    const char *label;
    Fixed amount;
    Color color;
    PlanetId planet;
} Stream;

/* One side of the diagram. The two sides come to the same total. */
typedef struct Bank {
    Stream items[STREAM_LIMIT];
    int count;
    Fixed total;
} Bank;

static void bank_add(Bank *bank, Stream stream)
{
    if (stream.amount < PERCENT(1))
        return;
    bank->items[bank->count++] = stream;
    bank->total += stream.amount;
}

/* The worlds that made or needed the most, and then the rest together. */
static Bank worlds_bank(Screen *screen, Good good, bool of_makers)
{
    Stream best[WORLDS_NAMED + 1] = {0};
    Fixed rest = 0;
    EACH(id, house_domain(screen->state, screen->viewer)) {
        const Colony *colony = colony_at(screen->state, *id);
        Stream stream = {NULL, of_makers ? colony->made[good] : colony->needed[good],
                         good_color(good), *id};
        int at = WORLDS_NAMED;
        for (; at && stream.amount > best[at - 1].amount; at--)
            best[at] = best[at - 1];
        best[at] = stream;
        rest += best[WORLDS_NAMED].amount;
    }
    Bank bank = {0};
    for (int i = 0; i < WORLDS_NAMED; i++)
        bank_add(&bank, best[i]);
    bank_add(&bank, (Stream){_("All other worlds"), rest, good_color(good)});
    return bank;
}

static void add_other_streams(Screen *screen, Good good, Bank *in, Bank *out)
{
    const Supply *supply = &screen_sufficiency(screen, good)->supply;
    Fixed unmet = 0, windfall = 0;
    EACH(id, house_domain(screen->state, screen->viewer)) {
        const Colony *colony = colony_at(screen->state, *id);
        unmet += colony_unmet(colony, good);
        windfall += colony->windfall[good];
    }
    Fixed stored = supply->made + supply->traded + windfall + unmet - supply->needed -
                   supply->drawn - supply->spoiled;
    bank_add(in, (Stream){_("Shipped in"), supply->traded, UI_COLOR_LINK});
    bank_add(in, (Stream){C_("of a good", "Given"), windfall, UI_COLOR_QUIET});
    bank_add(in, (Stream){_("From the stores"), -stored, UI_COLOR_QUIET});
    bank_add(in, (Stream){_("Gone without"), unmet, UI_COLOR_BAD});
    bank_add(out, (Stream){_("Ships and works"), supply->drawn, UI_COLOR_GOLD});
    bank_add(out, (Stream){_("Shipped out"), -supply->traded, UI_COLOR_LINK});
    bank_add(out, (Stream){_("Into the stores"), stored, UI_COLOR_QUIET});
    bank_add(out, (Stream){C_("of a good", "Seized"), -windfall, UI_COLOR_BAD});
    bank_add(out, (Stream){C_("of a good", "Spoiled"), supply->spoiled, UI_COLOR_DISABLED});
}

/* Each ribbon swells from its words at `edge` to its share of the trunk at `middle`. The document
 * is in tenths of a point, so that no fraction need be printed. */
static void draw_bank(Text *svg, const Bank *bank, int edge, int middle, int height)
{
    const int tenths = 10, trunk = height * 3 / 5, bend = (edge + middle) / 2;
    int inner = (height - trunk) / 2;
    for (int i = 0; i < bank->count; i++) {
        float share = share_fraction(bank->items[i].amount, bank->total);
        int wide = MAX((int)(share * (float)trunk), THINNEST * tenths),
            narrow = CLAMP((int)(share * 1.5F * PITCH * tenths), 2 * THINNEST * tenths,
                           (PITCH - UI_SPACE_XS) * tenths),
            outer = (height + (2 * i + 1 - bank->count) * PITCH * tenths - narrow) / 2;
        unsigned rgb = bank->items[i].color >> 8;
        text_printf(svg,
                    "<path d='M%d %dC%d %d %d %d %d %dv%dC%d %d %d %d %d %dz' fill='#%06x' "
                    "opacity='%s'/>",
                    edge, outer, bend, outer, bend, inner, middle, inner, wide, bend, inner + wide,
                    bend, outer + narrow, edge, outer + narrow, rgb, i % 2 ? ".42" : ".58");
        text_printf(svg, "<path d='M%d %dh%dv%dH%dz' fill='#%06x'/>", edge, outer,
                    (edge < middle ? 3 : -3) * tenths, narrow, edge, rgb);
        inner += (int)(share * (float)trunk);
    }
}

static void build_ribbons(Screen *screen, Bank in, Bank out, Good good)
{
    const int tenths = 10, post = 2 * tenths;
    int wide = screen_is_wide(screen) ? UI_PANEL_MEDIUM : UI_COLUMN_BROAD,
        high = PITCH * MAX(MAX(in.count, out.count), WORLDS_NAMED + 1);
    int width = wide * tenths, height = high * tenths;
    Palette palette = screen->desk->digest.palette;
    EACH(stream, in)
        stream->color = ui_recolor(palette, stream->color);
    EACH(stream, out)
        stream->color = ui_recolor(palette, stream->color);
    Text svg = {0};
    text_printf(&svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                "viewBox='0 0 %d %d'>",
                wide, high, width, height);
    draw_bank(&svg, &in, 0, width / 2 - post, height);
    draw_bank(&svg, &out, width, width / 2 + post, height);
    text_printf(&svg, "<rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#%06x'/></svg>",
                width / 2 - post, height / 5 - post, 2 * post, height * 3 / 5 + 2 * post, post,
                good_color(good) >> 8);
    ui_picture(screen->ui,
               (UiPicture){text_string(&svg), "ribbons", (float)high, (float)wide / (float)high});
    text_free(&svg);
}

static void build_bank(Screen *screen, const char *name, const Bank *bank, bool is_left)
{
    Ui *ui = screen->ui;
    ui_column_begin(ui, (UiBox){name, .width = UI_SHARE(1)});
    for (int i = 0; i < bank->count; i++) {
        const Stream *stream = &bank->items[i];
        UiTone tone = stream->color == UI_COLOR_BAD ? UI_BAD : UI_PLAIN;
        const char *label = stream->planet.n ? markup_row(screen, TABLE_PLANET, stream->planet.n)
                                             : ui_escape(ui, stream->label),
                   *amount = figure_text(screen->arena, stream->amount, UNIT_NUMBER);
        ui_row_begin(ui, (UiBox){"stream", (uint64_t)i, .label = stream->label,
                                 .height = UI_FIXED(PITCH), .gap = UI_SPACE_S,
                                 .justify = is_left ? UI_ALIGN_END : UI_ALIGN_START});
        if (!is_left)
            ui_text(ui, (UiText){"amount", .tone = tone}, "%s", amount);
        ui_text(ui, (UiText){.tone = tone ? tone : UI_QUIET, .markup = true}, "%s", label);
        if (is_left)
            ui_text(ui, (UiText){"amount", .tone = tone}, "%s", amount);
        ui_end(ui);
    }
    ui_end(ui);
}

void good_flow(Screen *screen, Good good)
{
    Ui *ui = screen->ui;
    Bank in = worlds_bank(screen, good, true), out = worlds_bank(screen, good, false);
    add_other_streams(screen, good, &in, &out);
    if (!in.count)
        return;
    ui_row_begin(
        ui, (UiBox){.padding = {.top = UI_SPACE_S}, .gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s", _("Where it came from"));
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s", _("Where it went last month"));
    ui_end(ui);
    ui_row_begin(ui, (UiBox){"flow", .gap = UI_SPACE_S});
    build_bank(screen, "in", &in, true);
    build_ribbons(screen, in, out, good);
    build_bank(screen, "out", &out, false);
    ui_end(ui);
}
