/* How well a variant fits a program's answers: the wrong ones that it would make right, less the
 * right ones that it would make wrong. */
#ifndef QIREF_DIAGNOSIS_VARIANT_FIT_H
#define QIREF_DIAGNOSIS_VARIANT_FIT_H

#include "diagnosis/exchanges.h"

enum {
    NO_GAIN = -INT32_MAX
};

/* Answers, by the query that was answered. */
typedef struct {
    long removed[QUERIES];
    long added[QUERIES];
} Tally;

typedef struct {
    Variant variant;
    bool is_results_only;
    Tally tally;
} KeptTally;

typedef struct {
    const Run *run;
    const Subject *subject;
    Experimenter *experimenter;
    Exchanges wrong; /* under the rules that the program says */
    Exchanges right; /* the passed cases join these only once some variant removes a wrong one */
    bool has_passed;
    Suite shipped;   /* loaded once the run suggests a variant */
    int long_game;   /* the ply at which the program draws a game where nothing happens, or 0 */
    KeptTally *kept; /* those that were counted to the end */
    size_t kept_count;
    Answer answer;
} VariantSearch;

long tally_sum(const long counts[QUERIES]);

long tally_gain(const Tally *tally);

/* A program that takes no position began wherever its own game begins. */
Question variant_fit_question(const VariantSearch *search, const Exchange *exchange,
                              const Variant *variant);

/* Rules that end the game would otherwise excuse every refusal. */
bool variant_fit_speaks_for(VariantSearch *search, const Exchange *wrong, const Variant *variant);

bool variant_fit_speaks_against(VariantSearch *search, const Exchange *right,
                                const Variant *variant);

/* Frees the exchanges. A failure can be right: its case may be wrong, or its list have a repeat. A
 * program that goes on after the end may still end its games where it says. */
void variant_fit_sort_in(VariantSearch *search, Exchanges *exchanges);

/* Stops as soon as the count cannot pass `bar`. An answer that stays wrong moves to the front,
 * where it stops the next variant sooner. */
Tally variant_fit_count_removed(VariantSearch *search, const Variant *variant, bool is_results_only,
                                long bar);

/* Stops, with a gain no higher than `bar`, as soon as the variant cannot beat that. */
Tally variant_fit_tally(VariantSearch *search, const Variant *variant, bool is_results_only,
                        long bar);

/* The gain, or NO_GAIN if the variant removes nothing. The rules that the program says gain 0. */
long variant_fit_score(VariantSearch *search, const Variant *variant, bool is_results_only,
                       long bar);

#endif
