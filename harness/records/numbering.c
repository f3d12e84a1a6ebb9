#include "records/numbering.h"

static void report_gap(const Numbering *numbering, Record *record)
{
    record_take_back(record, numbering->gap_plies);
    record_break_off(record, numbering->gap_line, N_("the moves before number %d are missing"),
                     numbering->after_gap);
    record->flaw_is_of_turn = true;
}

void numbering_take(Numbering *numbering, Record *record, int number, int line)
{
    if (record->plies == 0)
        record->first_number = number;
    if (record->flaw.length > 0 || number == numbering->after_gap)
        return;
    if (numbering->after_gap > 0 && number == numbering->after_gap + 1) {
        report_gap(numbering, record);
        return;
    }
    /* A mistyped number would have stood for the one that comes now. */
    if (numbering->after_gap > 0 && number == numbering->number + 1 &&
        numbering->gap_plies == numbering->plies + 2 && record->plies > numbering->gap_plies) {
        record_take_back(record, numbering->gap_plies);
        record_break_off(record, numbering->gap_line,
                         N_("number %d is out of order, as in a page of two columns"),
                         numbering->after_gap);
        return;
    }
    numbering->counts_plies |= numbering->after_gap == numbering->gap_plies + 1;
    numbering->after_gap = 0;
    const int step = number - numbering->number;
    const int round = record->plies - numbering->plies;
    if (step <= 0)
        return;
    if (numbering->number > 0 && step > 1 && round < 2 * step - 1) {
        numbering->after_gap = number;
        numbering->gap_plies = record->plies;
        numbering->gap_line = line;
        return;
    }
    if (step == 1 && round < 2 && numbering->last_round == 2) {
        record_break_off(record, record->lines[record->plies - 1],
                         N_("a move is missing under number %d"), numbering->number);
        record->flaw_is_of_turn = true;
    }
    *numbering = (Numbering){number, record->plies, .last_round = step == 1 ? round : 0};
}

void numbering_end(const Numbering *numbering, Record *record)
{
    if (numbering->after_gap > 0 && !numbering->counts_plies && record->flaw.length == 0)
        report_gap(numbering, record);
}
