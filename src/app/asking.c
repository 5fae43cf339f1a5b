#include "app/asking.h"

#include "app/internal.h"
#include "base/unicode.h"
#include "prose/figure.h"
#include "prose/realm/policy.h"
#include "rules/realm/attention.h"

/* Returns the arena for its words. The request may lie in that of the last question. */
static Arena *begin(Asking *asking, const Request *request, Consent consent)
{
    Asking next = {.yes = *request};
    next.yes.consent = consent;
    next.yes.text = request->text ? arena_string(&next.arena, request->text) : NULL;
    asking_free(asking);
    *asking = next;
    return &asking->arena;
}

static void ask_to_write(Asking *asking, const Request *request, const Session *session)
{
    Arena *arena = begin(asking, request, CONSENT_AFTER_WRITING);
    const char *path = unicode_printable(arena, session->file.path);
    int month = campaign_info(session->campaign).month;
    bool goes_back = month < session->file.month;
    asking->no = asking->yes;
    asking->no.consent = CONSENT_GIVEN;
    asking->question = (Question){
        .title = _("Save to the file?"),
        .text = goes_back
                    ? MESSAGE(arena,
                              "{path} has reached {reached}. Saving would take it back to {date}.",
                              {"path", path}, {"reached", figure_date(arena, session->file.month)},
                              {"date", figure_date(arena, month)})
                    : MESSAGE(arena,
                              "{path} does not have what you have played. Save to it if you mean "
                              "to send it on. The campaign autosaves either way.",
                              {"path", path}),
        .yes = _("Save to the file"),
        .no = _("Leave it as it is"),
        .cancel = _("Cancel"),
        .is_grave = goes_back};
}

static void ask_to_delete(Asking *asking, const Request *request, const SaveList *list)
{
    const SaveCard *card = save_list_card(list, request->text);
    bool whole = request->kind == REQUEST_DELETE_CAMPAIGN;
    Arena *arena = begin(asking, request, CONSENT_GIVEN);
    asking->question = (Question){
        .title = whole ? _("Delete this campaign?") : _("Delete this save?"),
        .text = arena_printf(
            arena, "%s \u00B7 %s\n%s", card->title, whole ? card->detail : card->note,
            whole ? _("All of its saves will be gone for good.") : _("It will be gone for good.")),
        .yes = _("Delete"),
        .cancel = whole ? C_("a campaign", "Keep it") : C_("a save", "Keep it"),
        .is_grave = true};
}

static void ask_to_let_lapse(Asking *asking, const Request *request, const Snapshot *snapshot)
{
    Arena *arena = begin(asking, request, CONSENT_GIVEN);
    asking->question =
        (Question){.title = _("A matter will lapse"),
                   .text = phrase_plain(arena, lapse_warning((Teller){arena, snapshot})),
                   .yes = _("Let it lapse"),
                   .cancel = _("Go back")};
}

/* Where Advance has stopped for that very matter, it has said so already. */
static bool needs_warning(RequestKind kind, Session *session)
{
    if (kind != REQUEST_END_TURN && kind != REQUEST_ADVANCE)
        return false;
    const Snapshot *snapshot = campaign_snapshot(session->campaign, 0);
    const Matter *matter = house_lapsing_matter(&snapshot->state, snapshot->viewer);
    return matter && !(session_desk(session)->waited &&
                       house_need(&snapshot->state, snapshot->viewer).matter == matter);
}

static bool leaves_the_game(RequestKind kind)
{
    return kind == REQUEST_QUIT || kind == REQUEST_LEAVE_GAME || kind == REQUEST_LOAD ||
           kind == REQUEST_FORK;
}

bool asking_before(Client *client, const Request *request)
{
    Session *session = &client->session;
    if (request->consent)
        return false;
    if (request->kind == REQUEST_DELETE_SAVE || request->kind == REQUEST_DELETE_CAMPAIGN)
        ask_to_delete(&client->asking, request, &client->saves);
    else if (leaves_the_game(request->kind) &&
             save_file_is_behind(&session->file, session->campaign))
        ask_to_write(&client->asking, request, session);
    else if (needs_warning(request->kind, session))
        ask_to_let_lapse(&client->asking, request, campaign_snapshot(session->campaign, 0));
    else
        return false;
    return true;
}

void asking_to_go_on(Client *client, const Shelved *onward)
{
    Asking *asking = &client->asking;
    Arena *arena = begin(asking, &(Request){REQUEST_LOAD, .text = onward->path}, CONSENT_GIVEN);
    asking->question = (Question){
        .title = _("This campaign has gone further"),
        .text = MESSAGE(
            arena,
            onward->number
                ? N_("One of its saves has it at a later point: House {house}\u2019s turn in "
                     "{date}.")
                : N_("{file} has it at a later point: House {house}\u2019s turn in {date}."),
            {"file", unicode_printable(arena, file_name(onward->path))},
            {"house", onward->summary.houses[onward->summary.seat - 1].text},
            {"date", figure_date(arena, onward->summary.month)}),
        .yes = _("Go on from there"),
        .cancel = _("Stay here")};
}

void asking_build(Asking *asking, Ui *ui, Request *request)
{
    Reply reply = asking->question.title ? screen_question(ui, &asking->question) : REPLY_NONE;
    if (!reply)
        return;
    *request = reply == REPLY_YES ? asking->yes : reply == REPLY_NO ? asking->no : (Request){0};
    asking->question.title = NULL;
    ui_refresh(ui);
}

void asking_free(Asking *asking)
{
    arena_free(&asking->arena);
    *asking = (Asking){0};
}
