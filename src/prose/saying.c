#include "prose/saying.h"

#include "base/dice.h"
#include "prose/breakdown.h"
#include "prose/figure.h"
#include "rules/worlds/people.h"

enum { MOST_SAYINGS = 4, VARIANTS = 2, MONTHS_OF_A_RUMOUR = 6 };

/* A term smaller than this is not talked of. */
#define WORTH_A_WORD PERCENT(2)

/* {0} is the term's label. */
typedef struct Talk {
    const char *speaker;
    const char *complaints[VARIANTS], *praises[VARIANTS];
} Talk;

static const Talk talks[TermKind_COUNT] = {
    [TERM_HUNGER] = {"a mother in the bread queue",
                     {"We boiled the seed corn last week.",
                      "They say that the palace still has three meals a day."}},
    [TERM_BLACKOUTS] = {"a night-shift technician",
                        {"The lights go out at six, and the pumps with them.",
                         "We charge one lamp a street, and take turns with it."}},
    [TERM_DISREPAIR] = {"a tram driver",
                        {"Nobody has mended anything since I was a child.",
                         "Another bridge closed. Soon we shall swim to work."}},
    [TERM_ARREARS] = {"a clerk",
                      {"Three pay days, and three apologies.",
                       "The treasury pays in promises, and the baker will not take them."}},
    [TERM_CROWDING] = {"a lodger",
                       {"We sleep in shifts, four to a bed.",
                        "They are letting out the stairwells now."}},
    [TERM_UNEMPLOYMENT] = {"a man at the factory gate",
                           {"Two hundred of us, for one post.",
                            "I have a trade and two hands, and no use for either."}},
    [TERM_WAGES] = {"a shop steward",
                    {"A month\u2019s pay lasts three weeks.",
                     "We work harder each year, for less."},
                    {"There is work for anyone, and it pays.",
                     "My daughter earns more than I ever did."}},
    [TERM_TAXES] = {"a shopkeeper",
                    {"The tax collector knows my stock better than I do.",
                     "One for me, and one for the throne."},
                    {"For once I keep most of what I earn.", "Light taxes. Long may it last."}},
    [TERM_CLIMATE] = {"an old settler",
                      {"Nobody was meant to live here.",
                       "I have not felt the open air in thirty years."},
                      {"Have you seen our evenings? I would live nowhere else.",
                       "Drop a seed here and stand back."}},
    [TERM_VICEROY_CHARM] = {"a petitioner",
                            {"{character} looked straight through me.",
                             "You would get more warmth from a statue than from {character}."},
                            {"{character} remembered my name.",
                             "Say what you like of the throne, {character} listens."}},
    [TERM_NEWCOMERS] = {"a newcomer",
                        .praises = {"Whatever this place is, it beats where we came from.",
                                    "We came with one trunk. Look at us now."}},
    [TERM_REMOTENESS] = {"a schoolteacher",
                         {"The throne? A light in the sky, and a faint one.",
                          "By the time that a law gets here, it has been repealed."}},
    [TERM_PRESENCE] = {"a flower seller",
                       .praises = {"I saw the sovereign pass, as close as you are.",
                                   "The court is here, and all the stars know our name."}},
    [TERM_NEGLECT] = {"a harbour master",
                      {"Does the throne know that we are still here?",
                       "Not a word from the capital, but the tax demand."}},
    [TERM_GOODWILL] = {"a grandmother",
                       {"We have not forgotten what was done to us.",
                        "We paid for the throne\u2019s mistakes, and we remember."},
                       {"When we needed the throne, it came.", "This House has done right by us."}},
    [TERM_EDICT] = {"a reader of the notices",
                    {"The notice says \u2018{0}\u2019. Nobody asked us.",
                     "\u2018{0}\u2019. And what will they think of next?"},
                    {"The notice says \u2018{0}\u2019. About time.",
                     "\u2018{0}\u2019: the best thing that they have done in years."}},
    [TERM_DESIGNATION] = {"a town councillor",
                          {"\u2018{0}\u2019, on some map in the capital. It was a home once.",
                           "\u2018{0}\u2019, they call us, and we pay for the name."},
                          {"\u2018{0}\u2019, they call us, and we are proud of it.",
                           "\u2018{0}\u2019. At last we have a purpose."}},
    [TERM_STRUCTURE] = {"a builder",
                        {"We were happier before the {0}.", "You try living next to the {0}."},
                        {"You should see our {0}. I had a hand in that.",
                         "Life is easier since the {0}."}},
    [TERM_VICEROY_TRAIT] = {"a palace cook",
                            {"The tales that I could tell of {character}.",
                             "We all know what {character} is."},
                            {"We could do far worse than {character}.",
                             "{character} deals fairly with us."}},
    [TERM_GALE] = {"a grounded pilot",
                   {"Nothing flies until the Gale blows out.",
                    "Where is the throne\u2019s fleet, now that we need it?"}},
};

static Saying general_temper(const Planet *planet)
{
    if (planet->support >= PERCENT(65))
        return (Saying){"\u201CLong live the throne, and I mean it.\u201D", "a docker", MOOD_GOOD};
    if (planet->support >= PERCENT(40))
        return (Saying){"\u201COne ruler is much like another.\u201D", "a docker", MOOD_PLAIN};
    return (Saying){"\u201CWe could manage without a throne.\u201D", "a docker", MOOD_BAD};
}

/* Its words are NULL if people have none for the term. */
static Saying saying_of(Teller teller, PlanetId id, const Term *term)
{
    const State *state = &teller.snapshot->state;
    const Talk *talk = &talks[term->kind];
    Dice dice = dice_begin(term->kind, "what people say",
                           state_game(state)->month / MONTHS_OF_A_RUMOUR, id.n);
    const char *template =
        (term->amount < 0 ? talk->complaints : talk->praises)[dice_index(&dice, VARIANTS)];
    if (!template)
        return (Saying){0};
    const char *label = phrase_plain(teller.arena, term_label(teller, term));
    Blanks blanks = {
        .character = planet_get(state, id)->viceroy,
        .words = {term->kind == TERM_STRUCTURE ? words_within(teller.arena, label) : label}};
    return (Saying){arena_printf(teller.arena, "\u201C%s\u201D",
                                 phrase_plain(teller.arena, phrase_fill(teller, template, blanks))),
                    talk->speaker, term->amount < 0 ? MOOD_BAD : MOOD_GOOD};
}

/* People complain twice as loudly as they praise. */
static Fixed loudness(const Term *term)
{
    return term->amount < 0 ? -2 * term->amount : term->amount;
}

static int by_loudness(const void *left, const void *right)
{
    const Term *a = left, *b = right;
    if (loudness(a) != loudness(b))
        return COMPARE(loudness(b), loudness(a));
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->subject, b->subject);
}

Sayings planet_sayings(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Saying *sayings = ARENA_NEW(teller.arena, Saying, MOST_SAYINGS);
    int count = 0;
    Breakdown why = {0};
    if (teller_sees_affairs(teller, id))
        planet_support_target(state, id, &why);
    ARRAY_SORT(&why, by_loudness);
    EACH(term, why)
        if (count < MOST_SAYINGS && term->operation == OPERATION_ADD &&
            llabs(term->amount) >= WORTH_A_WORD) {
            sayings[count] = saying_of(teller, id, term);
            count += sayings[count].words != NULL;
        }
    ARRAY_FREE(&why);
    if (!count)
        sayings[count++] = general_temper(planet_get(state, id));
    return (Sayings){sayings, count};
}
