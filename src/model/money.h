/* The headings under which crowns enter and leave a treasury.
 *
 * Worlds, provinces and Houses each keep a treasury, and a ledger of last month's entries that adds
 * up to its change. */
#pragma once

#include "model/ids.h"

/* The sources and sinks of a world's budget. */
#define BUDGET_ENTRIES(X)                   \
    X(ENTRY_INCOME_TAX, "income_tax")       \
    X(ENTRY_CORPORATE_TAX, "corporate_tax") \
    X(ENTRY_ARMS, "arms")                   \
    X(ENTRY_LAND, "land")                   \
    X(ENTRY_SERVICES, "services")           \
    X(ENTRY_UPKEEP, "upkeep")               \
    X(ENTRY_GRAFT, "graft")

/* Other sources and sinks. */
#define OTHER_ENTRIES(X)                \
    X(ENTRY_CONTRACTORS, "contractors") \
    X(ENTRY_ORDERS, "orders")           \
    X(ENTRY_COURT, "court")             \
    X(ENTRY_FLEET, "fleet")             \
    X(ENTRY_PLUNDER, "plunder")

/* These only move crowns between treasuries. */
#define TRANSFER_ENTRIES(X)                 \
    X(ENTRY_EXPORTS, "exports")             \
    X(ENTRY_IMPORTS, "imports")             \
    X(ENTRY_TOLLS, "tolls")                 \
    X(ENTRY_TARIFFS, "tariffs")             \
    X(ENTRY_CHARTERS, "charters")           \
    X(ENTRY_DUES, "dues")                   \
    X(ENTRY_PROVINCE_DUES, "province_dues") \
    X(ENTRY_REMITTANCE, "remittance")       \
    X(ENTRY_SUBSIDY, "subsidy")             \
    X(ENTRY_TRIBUTE, "tribute")             \
    X(ENTRY_HANDOVER, "handover")

#define ENTRY_CHOICES(X) BUDGET_ENTRIES(X) OTHER_ENTRIES(X) TRANSFER_ENTRIES(X)
DECLARE_CHOICES(Entry, ENTRY_CHOICES);

static inline bool entry_is_transfer(Entry entry)
{
    static const bool listed[Entry_COUNT] = {TRANSFER_ENTRIES(CHOICE_IS_LISTED)};
    return listed[entry];
}

#define TREASURY_LIMIT FIXED(1000000000)

#define PURSE_FIELDS(FIELD, FIELDS, who)                                               \
    FIELD(Fixed, treasury, .unit = "crowns", RANGE(0, TREASURY_LIMIT), .sight = (who)) \
    FIELDS(Fixed, ledger, Entry, .unit = "crowns",                                     \
           RANGE(-10 * TREASURY_LIMIT, 10 * TREASURY_LIMIT), .sight = (who))
