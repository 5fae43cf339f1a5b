#include "prose/names.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/options.h"
#include "screens/parts/cards.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

/* Options are shelved by topic, with projects after the last. */
enum { SHELF_PROJECTS = Topic_COUNT, SHELF_COUNT };

/* So few are listed whole. */
enum { SHORT_LIST = 8 };

static int shelf_of(const Screen *screen, const Order *option)
{
    const Content *content = content_for(screen->state, screen->viewer);
    return option->kind == ORDER_ISSUE ? (int)edict_kind_get(content, option->issue.edict)->topic
                                       : SHELF_PROJECTS;
}

/* Builds a tab for each shelf that holds anything, and returns the one that is open. */
static int build_shelves(Screen *screen, Options options)
{
    bool stocked[SHELF_COUNT] = {0};
    EACH(option, options)
        stocked[shelf_of(screen, option)] = true;

    const char *labels[SHELF_COUNT];
    int shelves[SHELF_COUNT] = {0}, count = 0, chosen = 0;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (!stocked[shelf])
            continue;
        if (shelf == screen->desk->edict_topic)
            chosen = count;
        labels[count] = shelf == SHELF_PROJECTS ? _("Projects") : topic_name((Topic)shelf);
        shelves[count++] = shelf;
    }
    if (ui_tabs(screen->ui, (UiChoice){"topic", labels, count, .small = true}, &chosen))
        screen->desk->edict_topic = shelves[chosen];
    return shelves[chosen];
}

void edicts_section(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Options options = planet_options(screen->teller, id);
    Phrase risk = issue_risk_phrase(screen->teller, id);
    ui_heading(ui, "%s", _("Edicts"));
    if (risk.count)
        ui_rich_text(ui, UI_CAPTION, UI_BAD, "%s", markup_phrase(screen, risk));
    work_under_way(screen, id);

    bool whole = options.count <= SHORT_LIST;
    int shelf = whole ? TOPIC_GOVERNMENT : build_shelves(screen, options);
    ui_column_begin(ui, (UiBox){"options", .gap = UI_SPACE_XS});
    EACH(option, options)
        if (whole || shelf_of(screen, option) == shelf)
            offer_option(screen, option);
    if (shelf == TOPIC_GOVERNMENT)
        offer_visit(screen, id);
    ui_end(ui);
}
