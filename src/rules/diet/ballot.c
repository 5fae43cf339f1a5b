#include "rules/diet/ballot.h"

#include "base/memory.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/realm/claim.h"
#include "rules/stat.h"

bool stake_is_held(const State *state, const Stake *stake, HouseId house)
{
    EACH(need, stake->requirements)
        if (stat_sight(need->stat) != SIGHT_PUBLIC)
            return false;
    return !requirements_unmet_by(state, house, (PlanetId){0}, house_get(state, house)->head,
                                  stake->requirements);
}

static void tally_stakes(Tally *interest, const State *state, const Motion *motion, HouseId house)
{
    Stakes stakes = law_get(state->content, motion->law)->stakes;
    for (int i = 0; i < stakes.count; i++)
        if (stake_is_held(state, &stakes.items[i], house))
            tally_apply(interest, (Term){TERM_STAKE, motion->law.n, i,
                                         .amount = stakes.items[i].leaning *
                                                   (motion->kind == MOTION_REPEAL ? -1 : 1)});
}

static void tally_feelings(Tally *interest, const State *state, const Motion *motion, HouseId house)
{
    const Diet *diet = &content_for(state, house)->diet;
    const House *subject = house_get(state, motion->subject);
    int goodwill = motion->kind == MOTION_WARDENSHIP ? 1 : -1;
    if (SAME(house, motion->subject)) {
        tally_add(interest, TERM_SUBJECT, goodwill * FIXED_ONE);
        return;
    }

    Fixed regard = house_regard(state, house, motion->subject, NULL);
    tally_apply(interest, (Term){TERM_REGARD_FOR, motion->subject.n, regard,
                                 .amount = goodwill * fixed_mul(diet->subject_regard,
                                                                regard - FIXED_ONE / 2)});
    if (!house_commands(state, motion->subject, house))
        tally_apply(interest,
                    (Term){TERM_OVERMIGHTY, motion->subject.n, subject->votes,
                           .amount = -goodwill * fixed_mul(diet->overmighty, subject->votes)});
    if (motion->kind != MOTION_CONFIRMATION)
        return;
    tally_add(interest, TERM_OWN_CLAIMS,
              house_claims(state, house).count ? diet->fellow_claimant : 0);
    tally_add(interest, TERM_CLAIMED,
              house_stat(state, house, house, STAT_CLAIMANTS, NULL) ? -diet->fellow_claimant : 0);
}

Fixed motion_interest(const State *state, const Motion *motion, HouseId house, Breakdown *why)
{
    Tally interest = {.why = why};
    if (!SAME(house, motion->subject))
        tally_apply(&interest,
                    (Term){TERM_MOTION_KIND, (int32_t)motion->kind,
                           .amount = content_for(state, house)->diet.kinds[motion->kind]});
    (motion->law.n ? tally_stakes : tally_feelings)(&interest, state, motion, house);
    return interest.value;
}

const Ballot *ballot_find(const State *state, HouseId house, MotionId id)
{
    EACH(ballot, ballot_between(state, house.n, house.n))
        if (SAME(ballot->motion, id))
            return ballot;
    return NULL;
}

static void tally_mover(Tally *leaning, const State *state, HouseId mover, HouseId house)
{
    const Diet *diet = &content_for(state, house)->diet;
    Fixed regard = house_regard(state, house, mover, NULL),
          standing = house_standing(state, mover, NULL);
    tally_add(leaning, TERM_INERTIA, diet->inertia);
    tally_apply(leaning, (Term){TERM_REGARD_FOR, mover.n, regard,
                                .amount = fixed_mul(diet->mover_regard, regard - FIXED_ONE / 2)});
    tally_apply(leaning, (Term){TERM_STANDING_OF, mover.n, standing,
                                .amount = fixed_mul(diet->mover_standing, standing)});
    if (house_is_candidate(state, house) && house_is_candidate(state, mover))
        tally_apply(leaning, (Term){TERM_CONTENDER, mover.n, .amount = diet->contender});
}

static Fixed leaning_under(const State *state, const Motion *motion, MotionId id, HouseId house,
                           Vote lieges, Breakdown *why)
{
    const Diet *diet = &content_for(state, house)->diet;
    const House *own = house_get(state, house);
    Tally leaning = {motion_interest(state, motion, house, why), why};
    if (SAME(house, motion->mover))
        tally_add(&leaning, TERM_MOVER, FIXED_ONE);
    else
        tally_mover(&leaning, state, motion->mover, house);
    if (motion->law.n && !SAME(house, motion->mover))
        tally_add(&leaning, TERM_CLUTTER,
                  diet->clutter * statute_all(state).count *
                      (motion->kind == MOTION_REPEAL ? -1 : 1));
    if (lieges)
        tally_apply(&leaning,
                    (Term){TERM_FOLLOWS, own->liege.n,
                           .amount = vote_sign(lieges) *
                                     fixed_mul(diet->following,
                                               MAX(own->loyalty - diet->following_above, 0))});
    static const TermKind kinds[Means_COUNT] = {[MEANS_ARGUMENT] = TERM_PERSUADED,
                                                [MEANS_FAVOUR] = TERM_OBLIGED,
                                                [MEANS_SECRET] = TERM_LEANED_ON,
                                                [MEANS_THREAT] = TERM_THREATENED};
    EACH(sway, sway_between(state, house.n, house.n))
        if (SAME(sway->motion, id))
            tally_apply(&leaning, (Term){kinds[sway->means], sway->by.n, .amount = sway->amount});
    return leaning.value;
}

Voter voter_swayed(const State *state, Voter voter, Fixed amount)
{
    voter.leaning += amount;
    if (llabs(voter.leaning) < state->content->diet.decided)
        voter.vote = VOTE_NONE;
    else
        voter.vote = voter.leaning > 0 ? VOTE_AYE : VOTE_NAY;
    return voter;
}

static Voter voter_under(const State *state, const Motion *motion, MotionId id, HouseId house,
                         Vote lieges)
{
    Voter voter = voter_swayed(state, (Voter){house, house_get(state, house)->diet_seats},
                               leaning_under(state, motion, id, house, lieges, NULL));
    const Ballot *ballot = ballot_find(state, house, id);
    voter.vote = ballot ? ballot->vote : voter.vote;
    voter.leaning = ballot && !ballot->vote ? 0 : voter.leaning;
    return voter;
}

static Vote lieges_vote(const State *state, const Motion *motion, MotionId id, HouseId house)
{
    HouseId liege = house_get(state, house)->liege;
    return liege.n ? motion_voter(state, motion, id, liege).vote : VOTE_NONE;
}

Fixed motion_leaning(const State *state, const Motion *motion, MotionId id, HouseId house,
                     Breakdown *why)
{
    return leaning_under(state, motion, id, house, lieges_vote(state, motion, id, house), why);
}

Voter motion_voter(const State *state, const Motion *motion, MotionId id, HouseId house)
{
    return voter_under(state, motion, id, house, lieges_vote(state, motion, id, house));
}

Fixed voter_chance(const State *state, const Voter *voter, Vote vote)
{
    if (voter->vote || house_is_played(house_get(state, voter->house)))
        return voter->vote == vote ? FIXED_ONE : 0;
    Fixed decided = state->content->diet.decided;
    return fixed_div(decided + vote_sign(vote) * voter->leaning, 2 * decided);
}

Count motion_count(const State *state, const Motion *motion, MotionId id, Voter *voters)
{
    Vote *votes = NEW(Vote, state_count(state, TABLE_HOUSE) + 1);
    Count count = {0};
    Fixed hoped = 0;
    /* A liege comes before its vassals. */
    EACH(house, state_houses(state)) {
        Voter voter =
            voter_under(state, motion, id, *house, votes[house_get(state, *house)->liege.n]);
        votes[house->n] = voter.vote;
        count.seats += voter.seats;
        count.ayes += voter.vote == VOTE_AYE ? voter.seats : 0;
        count.noes += voter.vote == VOTE_NAY ? voter.seats : 0;
        hoped += voter.seats * voter_chance(state, &voter, VOTE_AYE);
        if (voters)
            voters[house->n - 1] = voter;
    }
    free(votes);
    count.hoped = (int)fixed_round(hoped);
    return count;
}

Fixed motion_worth(const State *state, const Motion *motion, HouseId house)
{
    Fixed interest = motion_interest(state, motion, house, NULL);
    if (SAME(house, motion->mover))
        interest = MAX(interest, 0) + FIXED_ONE / 2;
    return fixed_mul(fixed_mul(interest, house_get(state, house)->power),
                     state->content->diet.stake);
}

Fixed motion_leverage(const Motion *motion, int seats)
{
    int undecided = motion->seats - motion->ayes - motion->noes;
    int margin = abs(motion->ayes + undecided / 2 - motion_quorum(motion));
    return fixed_div(seats, seats + margin + undecided / 4 + motion->seats / 20);
}
