#include "base/unicode.h"
#include "cli/html/markup.h"
#include "prose/event.h"
#include "prose/figure.h"

#include <math.h>

/* A realm is a tree that grows to the right: a column for each rank, and a row for each House that
 * has no vassal shown. The strongest and the players are shown, and the rest counted. */
enum { ROW_HEIGHT = 48, LINK_WIDTH = 56, SHIELD_ROOM = 38, COLUMN_WIDTH = 510 };
enum { REALM_LIMIT = 12, RANK_LIMIT = 4, VASSAL_LIMIT = 10, HOUSE_LIMIT = 60 };

typedef struct Node {
    HouseId house;
    int liege; /* its position among the nodes */
    int rank, unshown;
    double y;
} Node;

typedef struct Tree {
    HtmlReport *report;
    ARRAY(Node) nodes;
    int rows;
    double widths[RANK_LIMIT]; /* of the widest words in each rank */
} Tree;

static const char *describe(HtmlReport *report, const Node *node)
{
    const House *house = house_get(report->state, node->house);
    int worlds = house_domain(report->state, node->house).count;
    Arena *arena = report->arena;
    const char *lands =
        worlds ? MESSAGE(arena, PLURAL("{count} world", "{count} worlds"), with_count(worlds))
               : _("Landless");
    const char *power =
        MESSAGE(arena, "Power {power}", {"power", figure_brief(arena, house->power)});
    const char *more = MESSAGE(arena, PLURAL("{count} more vassal", "{count} more vassals"),
                               with_count(node->unshown));
    return LABELS(arena, lands, power, node->unshown ? more : NULL);
}

/* What follows its name: how it stands toward its liege. */
static const char *stance_of(const HtmlReport *report, const Node *node)
{
    return node->rank ? stance_name(house_get(report->state, node->house)->stance) : "";
}

/* Fonts vary, so this errs on the wide side. */
static double width_of(HtmlReport *report, const Node *node)
{
    double title = unicode_width(house_get(report->state, node->house)->name.text) * 9.5 + 8 +
                   unicode_width(stance_of(report, node)) * 6.6;
    return SHIELD_ROOM + fmax(title, unicode_width(describe(report, node)) * 6.4);
}

static bool leads_to_a_seat(const State *state, HouseId house)
{
    EACH(member, house_jurisdiction(state, house))
        if (house_get(state, *member)->seat)
            return true;
    return false;
}

static void grow(Tree *tree, HouseId house, int liege, int rank)
{
    int own = tree->nodes.count, shown = 0;
    ARRAY_PUSH(&tree->nodes, (Node){house, liege, rank});
    HouseIds vassals = html_by_power(tree->report, house_vassals(tree->report->state, house));
    double top = tree->rows;
    EACH(vassal, vassals) {
        bool has_room = shown < VASSAL_LIMIT && (!rank || tree->nodes.count < HOUSE_LIMIT);
        if (rank + 1 == RANK_LIMIT || !(has_room || leads_to_a_seat(tree->report->state, *vassal)))
            continue;
        grow(tree, *vassal, own, rank + 1);
        shown++;
    }
    tree->rows += !shown;

    Node *node = &tree->nodes.items[own];
    node->unshown = vassals.count - shown;
    node->y = (top + tree->rows) / 2 * ROW_HEIGHT;
    tree->widths[rank] = fmax(tree->widths[rank], width_of(tree->report, node));
}

static double column_left(const Tree *tree, int rank)
{
    double left = 0;
    for (int i = 0; i < rank; i++)
        left += tree->widths[i] ? tree->widths[i] + LINK_WIDTH : 0;
    return left;
}

static void draw_oath(Tree *tree, const Node *node)
{
    static const char *const colors[] = {
        [MOOD_PLAIN] = "#4a5878", [MOOD_GOOD] = "#6fcf9f", [MOOD_BAD] = "#f08a7a"};
    const Node *liege = &tree->nodes.items[node->liege];
    double from = column_left(tree, liege->rank) + width_of(tree->report, liege);
    double to = column_left(tree, node->rank) - 6, bend = to - LINK_WIDTH + 6;
    html_printf(tree->report,
                "<path d=\"M%.0f %.0fH%.0fC%.0f %.0f %.0f %.0f %.0f %.0f\" fill=\"none\" "
                "stroke=\"%s\" stroke-width=\"1.3\"/>\n",
                from, liege->y, bend, (bend + to) / 2, liege->y, (bend + to) / 2, node->y, to,
                node->y, colors[stance_mood(house_get(tree->report->state, node->house)->stance)]);
}

static void draw_house(Tree *tree, const Node *node)
{
    HtmlReport *report = tree->report;
    const House *house = house_get(report->state, node->house);
    double x = column_left(tree, node->rank);
    html_printf(report, "<g><title>%s</title>", html_head_name(report, node->house));
    html_shield_at(report, node->house, x, node->y - 18, 36);
    html_printf(report,
                "<text x=\"%.0f\" y=\"%.0f\"><tspan class=\"name\"%s>%s</tspan>"
                "<tspan class=\"%s\" dx=\"8\">%s</tspan></text>",
                x + SHIELD_ROOM, node->y - 2, house->seat ? " fill=\"#d9b46a\"" : "",
                html_house_name(report, node->house), html_mood_class(stance_mood(house->stance)),
                html_escape(report, stance_of(report, node)));
    html_printf(report, "<text class=\"quiet\" x=\"%.0f\" y=\"%.0f\">%s</text></g>\n",
                x + SHIELD_ROOM, node->y + 14, html_escape(report, describe(report, node)));
}

static void draw_realm(HtmlReport *report, HouseId sovereign)
{
    Tree tree = {report};
    grow(&tree, sovereign, 0, 0);
    double width = column_left(&tree, RANK_LIMIT) - LINK_WIDTH;
    const char *label = MESSAGE(report->arena, "{house} and its vassals",
                                with_house(report->teller, "house", sovereign));
    html_printf(
        report,
        "<div class=\"card wide%s\"><h3>%s</h3><svg width=\"%.0f\" height=\"%d\" role=\"img\" "
        "aria-label=\"%s\">\n",
        width > COLUMN_WIDTH ? " broad" : "", html_head_name(report, sovereign), width,
        tree.rows * ROW_HEIGHT, html_escape(report, label));
    EACH(node, tree.nodes) {
        if (node->rank)
            draw_oath(&tree, node);
        draw_house(&tree, node);
    }
    html_printf(report, "</svg></div>\n");
    ARRAY_FREE(&tree.nodes);
}

void html_write_fealty(HtmlReport *report)
{
    html_section_begin(
        report, "fealty", C_("oaths", "Fealty"),
        _("Who is sworn to whom, and how gladly. Players\u2019 Houses are in gold."));
    html_printf(report, "<div class=\"realms\">\n");
    HouseId own = house_sovereign(report->state, report->viewer);
    draw_realm(report, own);
    int realms = 1;
    EACH(sovereign, html_by_power(report, state_sovereigns(report->state)))
        if (!SAME(*sovereign, own) && house_domain(report->state, *sovereign).count &&
            realms++ < REALM_LIMIT)
            draw_realm(report, *sovereign);
    html_printf(report, "</div>\n");
    if (realms > REALM_LIMIT)
        html_printf(report, "<p class=\"quiet\">%s</p>\n",
                    html_escape(report, MESSAGE(report->arena,
                                                PLURAL("And {count} lesser realm.",
                                                       "And {count} lesser realms."),
                                                with_count(realms - REALM_LIMIT))));
    html_section_end(report);
}
