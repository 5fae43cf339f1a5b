/* How turns pass in a world, with no journal and no snapshots. Private to this layer and its tests.
 */
#pragma once

#include "ai/counsel.h"
#include "model/world.h"

/* Where one thread lets one House after another think. */
typedef struct Study {
    Snapshot snapshot;
    CounselList counsel;
} Study;

/* Memory that is reused from month to month of one game. A zeroed one is ready. */
typedef struct Council {
    PublicLayer layer;
    ARRAY(Study) studies;    /* by thread */
    ARRAY(OrderList) orders; /* by House, from 0 */
    int threads;             /* 0 for as many as OpenMP offers */
} Council;

void council_free(Council *council);

HouseId turn_house(const World *world);

/* Gives the orders of every House that nobody plays, of the `absent` player's if there is one, and
 * of every House's officers. */
void turn_play_others(World *world, Council *council, HouseId absent);

/* In place of that: they answer what has been put to them, and do nothing else. */
void turn_answer_offers(World *world);

typedef enum Mover { MOVER_PLAYER, MOVER_AI } Mover;

/* Ends the turn of the seat to move, which the AI may play first. After the last seat, the other
 * Houses decide and the month ends. */
void turn_end(World *world, Council *council, Mover mover);

/* The threads that a month of this world will use. */
int turn_threads(const Council *council);
