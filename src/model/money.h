/* The headings under which crowns enter and leave a treasury.
 *
 * Worlds, provinces and Houses each keep a treasury, and a ledger of last month's entries that adds
 * up to its change. */
#pragma once

#include "model/ids.h"

/* First the sources and sinks. Those from ENTRY_EXPORTS on only move crowns between treasuries. */
#define ENTRY_CHOICES(X)                    \
    X(ENTRY_INCOME_TAX, "income_tax")       \
    X(ENTRY_CORPORATE_TAX, "corporate_tax") \
    X(ENTRY_ARMS, "arms")                   \
    X(ENTRY_SERVICES, "services")           \
    X(ENTRY_UPKEEP, "upkeep")               \
    X(ENTRY_GRAFT, "graft")                 \
    X(ENTRY_CONTRACTORS, "contractors")     \
    X(ENTRY_ORDERS, "orders")               \
    X(ENTRY_COURT, "court")                 \
    X(ENTRY_FLEET, "fleet")                 \
    X(ENTRY_PLUNDER, "plunder")             \
    X(ENTRY_EXPORTS, "exports")             \
    X(ENTRY_IMPORTS, "imports")             \
    X(ENTRY_TOLLS, "tolls")                 \
    X(ENTRY_DUES, "dues")                   \
    X(ENTRY_PROVINCE_DUES, "province_dues") \
    X(ENTRY_REMITTANCE, "remittance")       \
    X(ENTRY_SUBSIDY, "subsidy")             \
    X(ENTRY_TRIBUTE, "tribute")             \
    X(ENTRY_HANDOVER, "handover")
DECLARE_CHOICES(Entry, ENTRY_CHOICES);

static inline bool entry_is_transfer(Entry entry)
{
    return entry >= ENTRY_EXPORTS;
}

#define TREASURY_LIMIT FIXED(1000000000)

#define PURSE_FIELDS(FIELD, FIELDS, who)                                               \
    FIELD(Fixed, treasury, .unit = "crowns", RANGE(0, TREASURY_LIMIT), .sight = (who)) \
    FIELDS(Fixed, ledger, Entry, .unit = "crowns",                                     \
           RANGE(-10 * TREASURY_LIMIT, 10 * TREASURY_LIMIT), .sight = (who))
