#include "prose/worlds/saying.h"

#include "base/dice.h"
#include "prose/breakdown.h"
#include "prose/figure.h"
#include "rules/worlds/people.h"

enum { MOST_SAYINGS = 4, VARIANTS = 2, MONTHS_OF_A_RUMOUR = 6 };

/* A term smaller than this is not talked of. */
#define WORTH_A_WORD PERCENT(2)

/* {title} is the term's label. */
typedef struct Talk {
    const char *speaker;
    const char *complaints[VARIANTS], *praises[VARIANTS];
} Talk;

static const Talk talks[TermKind_COUNT] = {
    /* Translators: who is quoted, after a dash. What they say follows. */
    [TERM_HUNGER] = {N_("a mother in the bread queue"),
                     {N_("We boiled the seed corn last week."),
                      N_("They say that the palace still has three meals a day.")}},
    [TERM_BLACKOUTS] = {N_("a night-shift technician"),
                        {N_("The lights go out at six, and the pumps with them."),
                         N_("We charge one lamp a street, and take turns with it.")}},
    [TERM_DISREPAIR] = {N_("a tram driver"),
                        {N_("Nobody has mended anything since I was a child."),
                         N_("Another bridge closed. Soon we shall swim to work.")}},
    [TERM_ARREARS] = {N_("a clerk"),
                      {N_("Three pay days, and three apologies."),
                       N_("The treasury pays in promises, and the baker will not take them.")}},
    [TERM_CROWDING] = {N_("a lodger"),
                       {N_("We sleep in shifts, four to a bed."),
                        N_("They are letting out the stairwells now.")}},
    [TERM_UNEMPLOYMENT] = {N_("a man at the factory gate"),
                           {N_("Two hundred of us, for one post."),
                            N_("I have a trade and two hands, and no use for either.")}},
    [TERM_WAGES] = {N_("a shop steward"),
                    {N_("A month\u2019s pay lasts three weeks."),
                     N_("We work harder each year, for less.")},
                    {N_("There is work for anyone, and it pays."),
                     N_("My daughter earns more than I ever did.")}},
    [TERM_TAXES] = {N_("a shopkeeper"),
                    {N_("The tax collector knows my stock better than I do."),
                     N_("One for me, and one for the throne.")},
                    {N_("For once I keep most of what I earn."),
                     N_("Light taxes. Long may it last.")}},
    [TERM_CLIMATE] = {N_("an old settler"),
                      {N_("Nobody was meant to live here."),
                       N_("I have not felt the open air in thirty years.")},
                      {N_("Have you seen our evenings? I would live nowhere else."),
                       N_("Drop a seed here and stand back.")}},
    [TERM_VICEROY_CHARM] = {N_("a petitioner"),
                            {N_("{viceroy} looked straight through me."),
                             N_("You would get more warmth from a statue than from {viceroy}.")},
                            {N_("{viceroy} remembered my name."),
                             N_("Say what you like of the throne, {viceroy} listens.")}},
    [TERM_NEWCOMERS] = {N_("a newcomer"),
                        .praises = {N_("Whatever this place is, it beats where we came from."),
                                    N_("We came with one trunk. Look at us now.")}},
    [TERM_REMOTENESS] = {N_("a schoolteacher"),
                         {N_("The throne? A light in the sky, and a faint one."),
                          N_("By the time that a law gets here, it has been repealed.")}},
    [TERM_PRESENCE] = {N_("a flower seller"),
                       .praises = {N_("I saw the sovereign pass, as close as you are."),
                                   N_("The court is here, and all the stars know our name.")}},
    [TERM_NEGLECT] = {N_("a harbour master"),
                      {N_("Does the throne know that we are still here?"),
                       N_("Not a word from the capital, but the tax demand.")}},
    [TERM_GOODWILL] = {N_("a grandmother"),
                       {N_("We have not forgotten what was done to us."),
                        N_("We paid for the throne\u2019s mistakes, and we remember.")},
                       {N_("When we needed the throne, it came."),
                        N_("This House has done right by us.")}},
    [TERM_EDICT] = {N_("a reader of the notices"),
                    {N_("The notice says \u2018{title}\u2019. Nobody asked us."),
                     N_("\u2018{title}\u2019. And what will they think of next?")},
                    {N_("The notice says \u2018{title}\u2019. About time."),
                     N_("\u2018{title}\u2019: the best thing that they have done in years.")}},
    [TERM_DESIGNATION] =
        {N_("a town councillor"),
         {N_("\u2018{title}\u2019, on some map in the capital. It was a home once."),
          N_("\u2018{title}\u2019, they call us, and we pay for the name.")},
         {N_("\u2018{title}\u2019, they call us, and we are proud of it."),
          N_("\u2018{title}\u2019. At last we have a purpose.")}},
    [TERM_STRUCTURE] = {N_("a builder"),
                        {N_("We were happier before the {title.lower}."),
                         N_("You try living next to the {title.lower}.")},
                        {N_("You should see our {title.lower}. I had a hand in that."),
                         N_("Life is easier since the {title.lower}.")}},
    [TERM_VICEROY_TRAIT] = {N_("a palace cook"),
                            {N_("The tales that I could tell of {viceroy}."),
                             N_("We all know what {viceroy} is.")},
                            {N_("We could do far worse than {viceroy}."),
                             N_("{viceroy} deals fairly with us.")}},
    [TERM_GALE] = {N_("a grounded pilot"),
                   {N_("Nothing flies until the Gale blows out."),
                    N_("Where is the throne\u2019s fleet, now that we need it?")}},
};

static Saying general_temper(Arena *arena, const Planet *planet)
{
    const char *speaker = _("a docker");
    if (planet->support >= PERCENT(65))
        return (Saying){words_quoted(arena, _("Long live the throne, and I mean it.")), speaker,
                        MOOD_GOOD};
    if (planet->support >= PERCENT(40))
        return (Saying){words_quoted(arena, _("One ruler is much like another.")), speaker,
                        MOOD_PLAIN};
    return (Saying){words_quoted(arena, _("We could manage without a throne.")), speaker, MOOD_BAD};
}

/* Its words are NULL if people have none for the term. */
static Saying saying_of(Teller teller, PlanetId id, const Term *term)
{
    const State *state = &teller.snapshot->state;
    const Talk *talk = &talks[term->kind];
    Dice dice = dice_begin(term->kind, "what people say",
                           state_game(state)->month / MONTHS_OF_A_RUMOUR, id.n);
    const char *message =
        (term->amount < 0 ? talk->complaints : talk->praises)[dice_index(&dice, VARIANTS)];
    if (!message)
        return (Saying){0};
    const char *words =
        MESSAGE(teller.arena, message, with_phrase(teller, "title", term_label(teller, term)),
                with_character(teller, "viceroy", planet_get(state, id)->viceroy));
    return (Saying){words_quoted(teller.arena, words), _(talk->speaker),
                    term->amount < 0 ? MOOD_BAD : MOOD_GOOD};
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
        sayings[count++] = general_temper(teller.arena, planet_get(state, id));
    return (Sayings){sayings, count};
}
